import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { rxResource, toObservable, toSignal } from '@angular/core/rxjs-interop';
import { EMPTY, interval, switchMap } from 'rxjs';
import { ChallengeButton } from '../../add-ons/challenge/challenge-button';
import { firstPosition } from '../../core/engine/game';
import { isFinished } from '../../core/engine/position';
import { GameStore, LiveGame, elapsedMs } from '../../game';
import { formatSeconds } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { Clock } from '../../platform/clock';
import { Solver } from '../../workers/solver';
import { shownBbbv, solvedAt } from './pace';
import { Race } from './race';
import { RaceStore } from './race-store';
import { rivalNotes } from './race-words';
import { guessRuleOf } from '../../core/variants/mode-table';

const STEP_MS = 100;

/** Whom and what time to beat. Under that is a briefing, and from the first cell both players' bars. */
@Component({
  selector: 'app-race-bar',
  imports: [ChallengeButton],
  templateUrl: './race-bar.html',
  styleUrl: './race-bar.scss',
  host: { '[class.over]': 'isOver()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceBar {
  readonly race = input.required<Race>();
  readonly game = input.required<LiveGame>();

  private readonly translator = inject(Translator);
  private readonly clock = inject(Clock);
  private readonly solver = inject(Solver);
  private readonly beat = toSignal(
    toObservable(inject(GameStore).running).pipe(
      switchMap((running) => (running ? interval(STEP_MS) : EMPTY)),
    ),
  );
  private readonly needsGuess = rxResource({
    params: this.race,
    stream: ({ params: { game, start } }) => {
      const { layout } = firstPosition(game);
      return layout ? this.solver.run('needsGuess', { spec: game.rules, layout, start }) : EMPTY;
    },
  });
  private readonly position = computed(() => this.game().position);
  private readonly own = computed(() => shownBbbv(this.position(), this.race().bbbv));
  private readonly rival = computed(() => {
    this.beat();
    return solvedAt(this.race().pace, elapsedMs(this.game(), this.clock.now()));
  });

  protected readonly t = this.translator.t;
  protected readonly races = inject(RaceStore);
  protected readonly isReady = computed(() => this.position().status === 'ready');
  protected readonly isOver = computed(() => isFinished(this.position()));
  protected readonly time = computed(() => formatSeconds(this.race().timeMs));
  /** So that a win can still be sent back after a look at the rival's replay, or tomorrow. */
  protected readonly best = resource({
    params: () => (this.isReady() ? this.races.gameIds() : undefined),
    loader: ({ params }) => this.races.bestWin(params),
  });
  protected readonly notes = computed(() => {
    const timeMs = this.best.value()?.summary.timeMs;
    const best =
      timeMs === undefined ? [] : [this.t('race.yourBest', { time: formatSeconds(timeMs) })];
    const unforgiving = guessRuleOf(this.race().game.rules) ? [this.t('race.unforgiving')] : [];
    return this.translator.join([...unforgiving, ...rivalNotes(this.t, this.race()), ...best]);
  });
  protected readonly isFresh = computed(() => !rivalNotes(this.t, this.race()).length);
  protected readonly guess = computed(() => {
    if (!this.needsGuess.hasValue()) return undefined;
    return this.t(this.needsGuess.value() ? 'race.needsGuess' : 'race.noGuess');
  });
  protected readonly lanes = computed(() => [
    { name: this.t('race.you'), solved: this.own() },
    { name: this.races.rivalName(), solved: this.rival() },
  ]);
  /** It changes only at each quarter of the rival's way, so it seldom talks over a move. */
  protected readonly news = computed(() => {
    const percent = 25 * Math.floor((4 * this.rival()) / this.race().bbbv);
    if (!percent || this.position().status !== 'playing') return '';
    const name = this.races.rivalName();
    return this.t(percent < 100 ? 'race.passed' : 'race.finished', { name, percent });
  });
}
