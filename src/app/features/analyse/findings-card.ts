import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { debounceTime, distinctUntilChanged, filter } from 'rxjs';
import type { Board } from '../../board/board';
import { cellName } from '../../board/cell-label';
import { ProofView } from '../../board/proof/proof-view';
import type { View } from '../../core/solver/view';
import { Announcer } from '../../add-ons/speech/announcer';
import { wholePercent } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { PageFocus } from '../../ui/page/page-focus';
import { describeFinding, keyCell } from './finding-words';
import { Findings } from './findings';
import { PositionEditor } from './position-editor';

/** Long enough for the edit itself to be spoken first, and for a burst of edits to end. */
const SPEAK_AFTER_MS = 700;

/** The solver's verdict on the position, and its answer to Why?. */
@Component({
  selector: 'app-findings-card',
  imports: [MatButton, NgTemplateOutlet, ProofView],
  templateUrl: './findings-card.html',
  styleUrl: './findings-card.scss',
  host: { '(window:online)': 'findings.retry()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FindingsCard {
  readonly board = input.required<Board>();

  protected readonly translator = inject(Translator);
  protected readonly t = this.translator.t;
  protected readonly findings = inject(Findings);
  protected readonly editor = inject(PositionEditor);
  private readonly focus = inject(PageFocus);

  protected readonly kind = computed(() => this.findings.shown().analysis.kind);
  protected readonly sentences = computed(() => [
    ...describeFinding(this.t, this.findings.shown()),
    ...this.pictureWarning(),
  ]);
  protected readonly keyCell = computed(() => keyCell(this.findings.shown()));
  protected readonly fittingTotal = computed(() => {
    const { analysis } = this.findings.shown();
    const clash = analysis.kind === 'impossible' ? analysis.clash : undefined;
    return clash && 'fits' in clash && clash.fits ? { count: clash.nearest } : undefined;
  });
  protected readonly proof = computed(() => {
    const reason = this.findings.reason();
    return reason?.kind === 'proof' ? reason.proof : undefined;
  });
  protected readonly reasonText = computed(() => {
    const reason = this.findings.reason();
    if (reason?.kind === 'needs-total') return this.t('analyse.unsure.whyNeedsTotal');
    if (reason?.kind !== 'odds')
      return this.t(reason?.kind === 'failed' ? 'coach.failed' : 'coach.working');
    const cell = cellName(this.t, this.editor.view(), reason.cell);
    const percent = wholePercent(reason.risk);
    return this.t(reason.exact ? 'analyse.risk' : 'analyse.roughRisk', { cell, percent });
  });

  /** Whether the answer to Why? rests on an assumed total. */
  protected readonly isAssumed = computed(() => {
    const reason = this.findings.reason();
    const usesTotal = reason?.kind === 'odds' || this.proof()?.usesTotal;
    return this.editor.total() === 'assumed' && !!usesTotal;
  });

  private readonly proofView = viewChild(ProofView);
  private readonly answer = viewChild<ElementRef<HTMLElement>>('answer');
  /** The position when Why? was last asked. */
  private readonly askedOf = signal<View | undefined>(undefined);
  /** An answer that only follows an edit stays silent, or it would cut off the edit's own words. */
  protected readonly isAsked = computed(() => this.askedOf() === this.editor.view());

  constructor() {
    const announcer = inject(Announcer);
    // An alert speaks for itself, and an answer to Why? is not to be talked over.
    const isToSpeak = (): boolean =>
      this.kind() === 'solved' &&
      !this.findings.isBusy() &&
      !(this.isAsked() && this.findings.reason());
    toObservable(computed(() => this.translator.join(this.sentences())))
      .pipe(
        debounceTime(SPEAK_AFTER_MS),
        distinctUntilChanged(),
        filter(isToSpeak),
        takeUntilDestroyed(),
      )
      .subscribe((text) => announcer.say(() => [text]));
    effect(() => {
      const kind = this.findings.reason()?.kind;
      if (kind && kind !== 'proof' && kind !== 'working' && untracked(this.isAsked))
        untracked(() => announcer.say(() => [this.reasonText()]));
    });
    // On a phone the answer grows below the screen's edge. One that only follows an edit stays there.
    afterRenderEffect((onCleanup) => {
      const answer = this.answer()?.nativeElement;
      if (!answer) return;
      const sizes = new ResizeObserver(() => {
        if (this.isAsked()) answer.scrollIntoView({ block: 'nearest' });
      });
      sizes.observe(answer);
      onCleanup(() => sizes.disconnect());
    });
  }

  /** Asking again about the cell whose proof is shown goes on to its next step. */
  why(cell: number, by: 1 | -1 = 1): void {
    if (this.proof()?.cell === cell) this.proofView()?.turn(by);
    else this.ask(cell);
  }

  protected show(cell: number): void {
    this.ask(cell);
    this.focus.toBoard(cell);
  }

  protected useTotal(mines: number): void {
    this.editor.resize({ mines });
    this.focus.toBoard();
  }

  protected retry(): void {
    this.findings.retry();
    this.focus.toBoard();
  }

  protected dismiss(): void {
    this.findings.ask(undefined);
    this.focus.toBoard();
  }

  private pictureWarning(): string[] {
    const picture = this.editor.picture();
    if (picture && this.kind() === 'impossible') return [this.t('analyse.picture.misread')];
    const count = this.kind() === 'solved' && picture?.doubtful.length;
    return count ? [this.t('analyse.picture.restsOn', { count })] : [];
  }

  private ask(cell: number): void {
    this.askedOf.set(this.editor.view());
    this.findings.ask(cell);
  }
}
