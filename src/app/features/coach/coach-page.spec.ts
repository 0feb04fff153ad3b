import { TestBed } from '@angular/core/testing';
import { By } from '@angular/platform-browser';
import { RouterTestingHarness } from '@angular/router/testing';
import { range } from 'es-toolkit';
import { eventually, startApp } from '../../../testing/app';
import { BOARD_F, chord, gameOf, open } from '../../../testing/boards';
import { rowsOf, winOf } from '../../../testing/stored-rows';
import { GameSummary } from '../../core/records/schema';
import { CellMove } from '../../core/engine/move';
import { FIRST_POINTER_KEYS } from '../../core/input/pointer-keys';
import { GameStore } from '../../game';
import { FinishedGames } from '../../storage/finished-games';
import { SettingsStore } from '../../settings/settings-store';
import { CoachPage } from './coach-page';
import { ParPage } from './par/par-page';
import { parRoutes } from './par/par.routes';

const routes = [
  { path: 'coach', component: CoachPage },
  { path: 'par', children: parRoutes },
];

/** Game `n` has `n` chords that open nothing, of a second each. */
async function win(n: number, changes?: Partial<GameSummary>) {
  const game = gameOf(BOARD_F, open(2, 2), ...range(n).map(() => chord(2, 2)), open(4, 1));
  const id = `game${n}`;
  const summary = winOf(id, 1000 * (n + 1), changes);
  await TestBed.inject(FinishedGames).finish(summary, { ...game, id, path: [] });
}

async function visit(address: string) {
  const { workers } = await startApp({ routes });
  const harness = await RouterTestingHarness.create(address);
  const page = harness.fixture.nativeElement as HTMLElement;
  const sees = (text: string) =>
    eventually(() => {
      harness.detectChanges();
      expect(page.textContent.replace(/\s+/g, ' ')).toContain(text);
    });
  return { workers, harness, page, sees };
}

describe('the coach', () => {
  beforeEach(() => startApp());

  it('says when there are too few games, counting an imported one and none with help', async () => {
    await win(1, { program: 'Arbiter', leaderboard: undefined });
    await win(2, { unranked: 'hint' });
    const { sees, page } = await visit('/coach');
    await sees('findings need 5 wins at this level, and you have 1.');
    await sees('Your one win took 2.0 s.');
    expect(page.querySelector('app-finding-card')).toBeNull();
  });

  it('gives a finding with its moments and practice, and works each game out once', async () => {
    for (const n of range(5)) await win(n);
    const first = await visit('/coach');
    await first.sees(
      'Chords that open nothing cost you 2.0 s a game. In your best games, at 2 s, you spend 0.5 s.',
    );
    const links = [...first.page.querySelectorAll('app-finding-card a')];
    expect(links.map((link) => link.getAttribute('href'))).toEqual([
      ...[1, 2, 3].map((n) => `/replay/game${n}?step=2`),
      '/coach/par?level=beginner',
    ]);
    await eventually(async () => expect(await rowsOf('progress')).toHaveLength(1));

    const second = await visit('/coach?level=beginner');
    await second.sees('Your last 5 wins took 3.0 s on average.');
    expect(second.workers.started).toEqual([]);
    await win(11);
    await second.sees('Your last 6 wins took 4.5 s on average.');
  });

  it('offers 8 × 8 as a Beginner however seldom it was won, without one-click boards', async () => {
    const imported = { program: 'Arbiter', leaderboard: undefined };
    await win(0, { ...imported, rows: 8, cols: 8 });
    await win(1, { ...imported, rows: 8, cols: 8, bbbv: 1, solvedBbbv: 1 });
    for (const n of range(2, 8)) await win(n, { ...imported, rows: 10 + (n >> 1) });
    const { sees, page } = await visit('/coach?level=8x8-10');
    await sees('Your one win took 1.0 s.');
    const offered = [...page.querySelectorAll('nav a')].map((link) => link.textContent.trim());
    expect(offered.slice(0, 2)).toEqual(['Beginner 8 × 8', 'Beginner']);
    expect(offered).toHaveLength(7);
  });

  it('takes the keys at the pointer against par', async () => {
    const { harness, page, sees } = await visit('/par');
    TestBed.inject(SettingsStore).change({ pointerKeys: FIRST_POINTER_KEYS });
    await sees('Win in few clicks.');
    await eventually(() => {
      harness.detectChanges();
      expect(page.querySelector('app-pointer-keys')).not.toBeNull();
    });
    document.elementFromPoint = () => page.querySelector('[role=gridcell]');
    document.body.dispatchEvent(new MouseEvent('pointermove', { bubbles: true }));
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'x', bubbles: true }));
    harness.detectChanges();
    expect(page.querySelector('[role=gridcell]')?.getAttribute('data-state')).toBe('flag');
  });

  it('names a level that it does not have', async () => {
    await (await visit('/coach?level=huge')).sees('The link gives “huge” for level.');
  });

  it('counts waste against par as it happens, without giving a mine away', async () => {
    const { harness, page, sees } = await visit('/par');
    const store = harness.fixture.debugElement.query(By.directive(ParPage)).injector.get(GameStore);
    const figure = (name: string) =>
      Number(page.querySelector(`[data-testid=${name}]`)?.textContent);
    const play = (kind: CellMove['kind'], cell: number) => store.play({ kind, cell }, 0);
    await sees('Win in few clicks.');
    const spec = { rows: 5, cols: 5, mines: 3 };
    store.open({ kind: 'layout', spec, layout: gameOf(BOARD_F).layout! });
    await eventually(() => expect(store.rules()?.rows).toBe(5));
    play('open', 12);
    play('chord', 12);
    play('mark', 21);
    await sees('Click 2 was wasted: the chord opened nothing.');
    expect(['par-clicks', 'par-wasted'].map(figure)).toEqual([3, 1]);
    play('mark', 21);
    play('open', 21);
    await sees('Won, 3 clicks over the par of 2.');
    expect(figure('par-wasted')).toBe(3);
  });
});
