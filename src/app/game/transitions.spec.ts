import * as fc from 'fast-check';
import { Subject } from 'rxjs';
import { startApp } from '../../testing/app';
import { BOARD_F, gameOf, open } from '../../testing/boards';
import { checkAsync } from '../../testing/seeded';
import { TestGame, drawn, level } from '../../testing/test-game';
import { lastPosition } from '../core/engine/game';
import { LEVELS } from '../core/engine/levels';
import { GameSource } from '../core/variants/source-table';
import { RESTORE_GAME } from './game-factory';
import { GameEvent, GameState } from './game-state';
import { LiveGame, liveGameOf } from './live-game';

const SOURCES: GameSource[] = [
  level(LEVELS.beginner),
  { ...level(LEVELS.beginner), mode: 'no-guess' },
  { ...level({ rows: 9, cols: 10, mines: 9 }), mode: 'no-guess' },
  { kind: 'daily', spec: LEVELS.intermediate, date: '2026-12-25' },
  drawn(BOARD_F),
  { ...drawn(BOARD_F), kind: 'practice', log: gameOf(BOARD_F, open(1, 1)) },
];

/** The events that may follow each, for one game. `none` is a game not yet heard of. */
const IN_PLAY = ['moved', 'noted', 'ticked', 'paused', 'search-ended', 'left', 'discarded'];
const WAITING = ['resumed', 'noted', 'left', 'discarded'];
const MAY_FOLLOW: Record<string, string[]> = {
  none: ['started', 'restored', 'discarded'],
  ...Object.fromEntries(
    ['started', 'resumed', 'moved', 'ticked', 'search-ended'].map((type) => [type, IN_PLAY]),
  ),
  restored: WAITING,
  paused: WAITING,
  left: [],
  discarded: [],
};

function expectPossible(state: GameState) {
  if (!('game' in state) || !state.game) return;
  const { phase, game, source } = state;
  const { status } = game.position;
  expect(lastPosition(game.log).cells).toEqual(game.position.cells);
  expect(game.runningSince !== undefined).toBe(phase === 'live' && status === 'playing');
  if (phase === 'loading') return;
  expect(game.log.rules).toMatchObject(source.spec);
  if (phase === 'paused') expect(status).toBe('playing');
  else if (phase !== 'live') expect([status, game.log.layout]).toEqual(['ready', null]);
}

it('reaches no impossible state, applies no late answer and keeps its events in order', async () => {
  const fakes = await startApp();
  const { workers, clock } = fakes;
  workers.slow = true;
  const reads: { slot: string; answer: Subject<LiveGame | undefined>; done?: true }[] = [];
  const slowStorage = (slot: string) => {
    reads.push({ slot, answer: new Subject() });
    return reads.at(-1)!.answer;
  };
  const { store } = new TestGame(fakes, [[{ provide: RESTORE_GAME, useValue: slowStorage }]]);

  // The first listener starts transitions of its own, as the odds overlay does.
  const types = [...IN_PLAY, 'started', 'restored', 'resumed'] as GameEvent['type'][];
  const heard: GameEvent[][] = [[], []];
  let reactions: (() => void)[] = [];
  store.on(...types).subscribe((event) => {
    heard[0].push(event);
    for (const react of reactions.splice(0)) react();
  });
  store.on(...types).subscribe((event) => heard[1].push(event));

  let saves = 0;
  const late = { reads: 0, jobs: 0 };
  async function expectIgnoredIf(isLate: boolean, kind: keyof typeof late, answer: () => unknown) {
    const before = store.state();
    await answer();
    if (!isLate) return;
    late[kind]++;
    expect(store.state()).toBe(before);
  }
  function answerRead(back: number, hasSave: boolean) {
    const read = reads.at(-1 - back);
    if (!read || read.done) return;
    read.done = true;
    const log = { ...gameOf(BOARD_F, open(1, 1)), id: `saved ${saves++}` };
    const saved =
      hasSave && read.slot.startsWith('board')
        ? liveGameOf(log, { slot: read.slot, source: drawn(BOARD_F) })
        : undefined;
    return expectIgnoredIf(back > 0 || store.phase() !== 'loading', 'reads', () => {
      read.answer.next(saved);
      read.answer.complete();
    });
  }
  const busy = () => workers.started.filter(({ request }) => request);
  /** By what the state is waiting for, whatever the store did with the worker. */
  function isAwaited(worker: (typeof workers.started)[number]) {
    const state = store.state();
    if (state.phase === 'searching') return worker.request?.input === state.wait.request.input;
    const isDaily = state.phase === 'loading' && state.source.kind === 'daily';
    return isDaily && reads.at(-1)?.done === true && worker === busy().at(-1);
  }
  function answerJob(back: number, how: string) {
    const worker = busy().at(-1 - back);
    if (!worker) return;
    const { request } = worker;
    return expectIgnoredIf(!isAwaited(worker), 'jobs', async () => {
      if (how === 'progress') return worker.onmessage?.({ data: { progress: 0.5 } });
      if (how === 'error') worker.onerror?.({ message: 'offline' });
      else if (how === 'none' && request?.name === 'noGuess')
        worker.onmessage?.({ data: { result: undefined } });
      else await worker.answer();
      if (worker.request === request) worker.request = undefined;
    });
  }

  const kind = fc.constantFrom(...(['open', 'open', 'open', 'mark', 'chord'] as const));
  const transition = fc.oneof(
    fc.constantFrom(...SOURCES).map((source) => () => store.open(source)),
    {
      weight: 2,
      arbitrary: fc
        .record({ kind, cell: fc.nat(24) })
        .map((move) => () => store.play(move, clock.now())),
    },
    fc.constantFrom(
      ...(['restart', 'retry', 'close', 'cancelSearch', 'noteHint', 'tick'] as const).map(
        (name) => () => store[name](),
      ),
      () => store.togglePause(clock.now()),
      () => store.pause(clock.now()),
    ),
  );
  const back = fc.constantFrom(0, 0, 0, 1, 2);
  const how = fc.constantFrom('result', 'result', 'progress', 'error', 'none');
  const step = fc.oneof(
    { weight: 3, arbitrary: transition },
    fc.array(transition, { maxLength: 2 }).map((next) => () => void (reactions = [...next])),
    fc.tuple(back, fc.boolean()).map((args) => () => answerRead(...args)),
    fc.tuple(back, how).map((args) => () => answerJob(...args)),
  );

  const phases = new Set<string>();
  await checkAsync(
    fc.asyncProperty(fc.array(step, { maxLength: 80, size: 'max' }), async (steps) => {
      reactions = [];
      store.close();
      for (const take of steps) {
        clock.ms += 30;
        await take();
        expectPossible(store.state());
        expect(busy().filter((worker) => !worker.terminated && !isAwaited(worker))).toEqual([]);
        phases.add(store.phase());
      }
    }),
  );

  expect(heard[1].every((event, index) => event === heard[0][index])).toBe(true);
  const last = new Map<string, { type: string; moves: number }>();
  for (const { type, game } of heard[1]) {
    const before = last.get(game.log.id) ?? { type: 'none', moves: 0 };
    expect(MAY_FOLLOW[before.type]).toContain(type);
    expect(game.log.moves.length).toBeGreaterThanOrEqual(before.moves);
    last.set(game.log.id, {
      type: type === 'noted' ? before.type : type,
      moves: game.log.moves.length,
    });
  }
  expect([phases.size, late.reads > 20, late.jobs > 20]).toEqual([8, true, true]);
});
