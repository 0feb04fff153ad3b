import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { Subject, filter, map, switchMap, take } from 'rxjs';
import { cellName } from '../../board/cell-label';
import type { WasteKind } from '../../core/coach/clicks/waste';
import { Command } from '../../core/input/keys';
import { Announcer } from '../../add-ons/speech/announcer';
import { Translate } from '../../i18n/scopes';
import { Playhead } from '../../playback/playhead';
import { pageKeys } from '../../ui/page/page-keys';
import { ClicksStore } from './clicks/clicks-store';
import { SolutionPlayer } from './clicks/solution-player';
import { stepWords } from './clicks/solution-words';
import { ReplaySource } from './replay';
import { clickWords, tenths, verdictWords } from './review/review-words';
import { ReviewStore } from './review/review-store';
import { BoardTurn } from '../../board/board-turn';
import { guessRuleOf } from '../../core/variants/mode-table';

/** Carries out the commands of the buttons and the keys, and speaks what each led to. */
@Injectable()
export class ReplayControls {
  private readonly playhead = inject(Playhead);
  private readonly reviewStore = inject(ReviewStore);
  private readonly clicks = inject(ClicksStore);
  private readonly solutionPlayer = inject(SolutionPlayer);
  private readonly turn = inject(BoardTurn);
  private readonly announcer = inject(Announcer);
  private readonly result = inject(ReplaySource).replay().statistics.result;
  private readonly jumps = new Subject<void>();
  private readonly earlyAsks = new Subject<1 | -1>();

  /** A move was picked from afar, so the board may be out of sight. */
  readonly jumps$ = this.jumps.asObservable();

  constructor() {
    pageKeys('replay').subscribe(({ command, event }) => {
      if (belongsElsewhere(event)) return;
      event.preventDefault();
      if (command !== 'toggle' || !event.repeat) this.run(command);
    });
    // The key that opens the view is answered once the waste is known.
    const known$ = toObservable(this.clicks.waste).pipe(filter(Boolean), take(1));
    this.earlyAsks
      .pipe(
        switchMap((direction) => known$.pipe(map(() => direction))),
        takeUntilDestroyed(),
      )
      .subscribe((direction) => this.showWaste(direction));
  }

  run(command: Command<'replay'>): void {
    const { playhead } = this;
    const isSolution = this.solutionPlayer.showing() !== 'game';
    const stepper = isSolution ? this.solutionPlayer : playhead;
    switch (command) {
      case 'toggle':
        playhead.toggle();
        return this.speakPlace();
      case 'back':
      case 'forward':
        stepper.stepTo(stepper.played() + (command === 'back' ? -1 : 1));
        return this.speakPlace();
      case 'start':
      case 'end':
        stepper.stepTo(command === 'start' ? 0 : Infinity);
        return this.speakPlace();
      case 'slower':
      case 'faster':
        playhead.changeSpeed(command === 'slower' ? -1 : 1);
        return this.announcer.say(({ t }) => [t('replay.speedIs', { speed: playhead.speed() })]);
      case 'previous-notable':
      case 'next-notable':
        return this.showNotable(command === 'next-notable' ? 1 : -1);
      case 'previous-waste':
      case 'next-waste':
        return this.showWaste(command === 'next-waste' ? 1 : -1);
    }
  }

  /** Stops just before `game.moves[index]`. */
  show(index: number): void {
    this.solutionPlayer.show('game');
    this.playhead.stopBefore(index);
    this.speakPlace();
    this.jumps.next();
  }

  showWaste(direction: 1 | -1, kind?: WasteKind): void {
    const { clicks } = this;
    clicks.setOpen(true);
    if (clicks.isOpen() && !clicks.waste()) return this.earlyAsks.next(direction);
    const waste = clicks.wasteTowards(direction, kind);
    if (waste) return this.show(waste.index);
    this.announcer.say(({ t }) => [t('clicks.noWaste')]);
  }

  /** From the end, where a replay opens, the next one is the first. */
  private showNotable(direction: 1 | -1): void {
    const { reviewStore } = this;
    const move =
      reviewStore.notableTowards(direction) ?? reviewStore.notable().at(direction > 0 ? 0 : -1);
    if (move) return this.show(move.index);
    this.announcer.say(({ t }) => [
      t(reviewStore.review() ? 'review.noNotable' : 'review.running'),
    ]);
  }

  private speakPlace(): void {
    this.announcer.say(({ t, brief }) => this.placeWords(t, brief));
  }

  private placeWords(t: Translate, brief: boolean): string[] {
    const { playhead, solutionPlayer } = this;
    const solved = solutionPlayer.position();
    if (solved) return stepWords(t, solutionPlayer, this.turn.drawn(solved));
    const [next, position, move] = [
      playhead.next(),
      this.turn.drawn(playhead.position()),
      this.reviewStore.move(),
    ];
    if (playhead.playing()) return [t('replay.playing')];
    if (!next) return [t(`review.end.${this.result}`, { time: tenths(playhead.at()) })];
    const count = { number: playhead.played() + 1, count: playhead.clickCount };
    const words = [
      ...(brief ? [] : [t('review.spokenClick', { ...count, time: tenths(next.at) })]),
      clickWords(t, position, next),
    ];
    if (this.clicks.isOpen()) {
      const waste = this.clicks.waste()?.find(({ index }) => index === playhead.index())?.waste;
      return waste === 'unused-flag' ? [...words, t('clicks.unusedFlag')] : words;
    }
    if (!move) return words;
    words.push(t('say.state', { state: t(`review.verdict.${move.verdict}`) }));
    if (move.risk > 0)
      words.push(...verdictWords(t, position, move, guessRuleOf(playhead.game.rules)));
    if (move.safeCell === undefined) return words;
    return [...words, t('review.safeCell', { cell: cellName(t, position, move.safeCell) })];
  }
}

/** A menu keeps every key, a list its arrows, and a button its Space. */
function belongsElsewhere({ target, key }: KeyboardEvent): boolean {
  const isIn = (selector: string): boolean =>
    target instanceof Element && !!target.closest(selector);
  if (isIn('[role=menu]')) return true;
  return key === ' '
    ? isIn('button, summary, select, [type=radio]')
    : key.length > 1 && isIn('select');
}
