import { LiveAnnouncer } from '@angular/cdk/a11y';
import {
  ChangeDetectionStrategy,
  Component,
  afterRenderEffect,
  booleanAttribute,
  computed,
  effect,
  inject,
  input,
  inputBinding,
  linkedSignal,
  resource,
  untracked,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { clamp, maxBy } from 'es-toolkit';
import { FLAG } from '../../core/engine/cell';
import type { Proof } from '../../core/solver/proof/proof';
import { claimPhrase } from '../../core/solver/proof/proof-words';
import { Slide, slidesOf } from '../../core/solver/proof/slides';
import { keyStep } from '../../core/solver/proof/step';
import { Translator } from '../../i18n/translator';
import type { Board } from '../board';
import { CellNote, CellNotes } from '../cell-view';
import { turnPhrases } from '../turn';
import { ProofDrawing, cellsOf, inkOf } from './proof-drawing';
import { DrawnView, slidePhrases } from './slide-phrases';
import { speakSlide } from './speak-slide';

/** A proof, one inference at a time: its sentences here, and its drawing on `board`. */
@Component({
  selector: 'app-proof',
  imports: [MatButton],
  templateUrl: './proof-view.html',
  styleUrl: './proof-view.scss',
  host: { role: 'group', 'data-testid': 'proof', '[attr.aria-label]': 'label()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProofView {
  /** One proof, or at least one to be read in turn. */
  readonly proof = input.required<Proof | readonly Proof[]>();
  /** It must show the position that the proof is about. */
  readonly board = input.required<Board>();
  /** Whether to speak a proof as it appears. A turn to another step is always spoken. */
  readonly announce = input(false, { transform: booleanAttribute });
  /** What `announce` says first, since a second announcement would cut this one off. */
  readonly lead = input('');

  private readonly translator = inject(Translator);
  private readonly announcer = inject(LiveAnnouncer);

  protected readonly t = this.translator.t;
  protected readonly texts = resource({
    loader: () => this.translator.load('hints').then(() => true),
  });
  protected readonly label = computed(() => (this.texts.hasValue() ? this.t('proof.label') : null));
  private readonly view = computed((): DrawnView => ({
    ...this.board().position(),
    ...this.board().drawnSize(),
  }));
  /** Turning the phone leaves it as it is, and so keeps the step. */
  private readonly size = computed(() => this.board().drawnSize(), {
    equal: (a, b) => a.rows === b.rows && a.cols === b.cols,
  });
  protected readonly slides = computed(() =>
    [this.proof()].flat().flatMap((proof) => slidesOf(proof, this.size())),
  );
  private readonly first = computed(() => keyStep(this.slides()[0].proof.steps));
  protected readonly index = linkedSignal({ source: this.slides, computation: () => this.first() });
  protected readonly slide = computed(() => this.slides()[this.index()]);
  protected readonly place = computed(() => ({
    step: this.index() + 1,
    count: this.slides().length,
  }));
  protected readonly claim = computed(() => {
    const [{ proof }, view] = [this.slide(), this.view()];
    const claim = claimPhrase(proof, view, view.cells[proof.cell] === FLAG);
    return this.translator.say(turnPhrases(view.turned, [claim]));
  });
  /** The sentences, cut at each letter so that it can be drawn as it is on the board. */
  protected readonly words = computed(() => {
    const { clues } = this.slide();
    return this.textOf(this.index(), (letter) => `|${letter}|`)
      .split('|')
      .map((text, part) => ({
        text,
        ink: part % 2 ? inkOf(clues.findIndex(({ letter }) => letter === text)) : undefined,
      }));
  });
  /** A drawn letter is about as wide as two of the text's. */
  protected readonly longest = computed(() => {
    const texts = this.slides().map((_, index) => this.textOf(index, (letter) => letter + letter));
    return maxBy(texts, ({ length }) => length);
  });

  constructor() {
    effect((onCleanup) => {
      const board = this.board();
      const bindings = [
        inputBinding('slide', this.slide),
        inputBinding('position', board.position),
        inputBinding('size', board.drawnSize),
      ];
      const drawing = untracked(() => board.draw(ProofDrawing, bindings));
      onCleanup(() => drawing.destroy());
    });
    effect((onCleanup) => {
      onCleanup(this.board().annotate(notesOf(this.slide())));
    });
    effect(() => {
      this.slides();
      if (this.announce() && this.texts.hasValue()) untracked(() => this.speak(true, this.lead()));
    });
    afterRenderEffect(() => {
      const slide = this.slide();
      const cells = slide.wholeBoard ? [slide.proof.cell] : cellsOf(slide);
      if (this.texts.hasValue()) untracked(() => this.board().show(cells));
    });
  }

  /** Goes to the next step (1) or the one before (-1). At either end it says the step again. */
  turn(by: 1 | -1): void {
    const { proof } = this.slide();
    this.index.update((index) => clamp(index + by, 0, this.slides().length - 1));
    this.speak(this.slide().proof !== proof);
  }

  private textOf(index: number, write: (letter: string) => string): string {
    const isLeap = index > 0 && index === this.first();
    return this.translator.say([
      ...(isLeap ? [{ key: 'proof.earlier' }] : []),
      ...slidePhrases(this.slides()[index], this.view()).map(({ key, params }) => ({
        key,
        params: { ...params, clue: write(String(params?.['clue'])) },
      })),
    ]);
  }

  private speak(withClaim: boolean, lead = ''): void {
    const sentences = [
      ...(lead ? [lead] : []),
      ...(withClaim ? [this.claim()] : []),
      ...(this.slides().length > 1 ? [this.t('proof.stepSpoken', this.place())] : []),
      ...speakSlide(this.translator, this.view(), this.slide()),
    ];
    void this.announcer.announce(this.translator.join(sentences));
  }
}

/** What the cells' names say of a slide. A supposition proves nothing, so it names none. */
function notesOf({ clues, known, found, proof }: Slide): CellNotes {
  const notes = new Map<number, CellNote>();
  for (const { cell } of clues) notes.set(cell, { highlight: 'clue', layered: true });
  const certain = [...known, ...found].filter(({ supposed }) => !supposed);
  for (const { cell, isMine } of [...certain, proof]) {
    notes.set(cell, { highlight: isMine ? 'mine' : 'safe', layered: true });
  }
  return notes;
}
