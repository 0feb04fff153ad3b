import { Injector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { firstValueFrom } from 'rxjs';
import { eventually } from '../../../testing/app';
import { chord, mark, open } from '../../../testing/boards';
import { finish, winOf } from '../../../testing/stored-rows';
import { TestGame, drawn, level } from '../../../testing/test-game';
import { LEVELS } from '../../core/engine/levels';
import { ResultSaver } from '../records/result-saver';
import { BestTimes } from './best-times';
import { PANEL_FIGURES, PanelFigures } from './panel-figures';

const RING = ['...', '.*.', '...'];

const figuresOf = (game: TestGame): PanelFigures =>
  Injector.create({ parent: game.injector, providers: [BestTimes, PanelFigures] }).get(
    PanelFigures,
  );

/** Those that have a value. */
const shown = (figures: PanelFigures): Record<string, string> =>
  Object.fromEntries(
    PANEL_FIGURES.map((name) => [name, figures.text(name)]).filter(([, text]) => text !== '–'),
  ) as Record<string, string>;

describe('PanelFigures', () => {
  it('shows only the clock and the clicks while the game runs, those before it too', async () => {
    const game = await TestGame.open(drawn(RING), open(0, 0), mark(0, 1));
    const figures = figuresOf(game);
    game.play(open(0, 0), chord(2, 2));
    game.clock.ms += 2500;
    game.store.tick();
    expect(shown(figures)).toEqual({ time: '2', left: '2', right: '1', chords: '1' });
  });

  it('shows the rest at the end, until the next game', async () => {
    const game = await TestGame.open(drawn(RING), open(0, 0));
    const figures = figuresOf(game);
    game.clock.ms += 3000;
    game.play(open(0, 1), mark(2, 2), open(1, 1));
    expect(shown(figures)).toEqual({
      ...{ time: '3.000', estimate: '12.000', bbbv: '2/8', speed: '0.67', zini: '5' },
      ...{ left: '3', right: '1', chords: '0', wasted: '2', ioe: '50%', correctness: '0.500' },
      ...{ throughput: '1.000', openings: '0', islands: '1' },
    });
    game.store.restart();
    expect(shown(figures)).toEqual({ time: '0', left: '0', right: '0', chords: '0' });
  });

  it('measures the gap from the record, which a cleared win still holds', async () => {
    const game = await TestGame.open(level(LEVELS.intermediate));
    const unlisted = { ...LEVELS.intermediate, leaderboard: undefined };
    await finish(
      winOf('cleared', 7000, { ...unlisted, unranked: 'cleared' }),
      winOf('hinted', 3000, { ...unlisted, unranked: 'hint' }),
      winOf('beginner', 2000),
    );
    const figures = figuresOf(game);
    game.play(open(0, 0));
    game.clock.ms += 9000;
    game.win();
    TestBed.tick();
    await eventually(() => expect(figures.text('gap')).toBe('+2.000'));
  });

  it.each([
    ['a level', LEVELS.intermediate],
    ['a custom board', { rows: 16, cols: 16, mines: 41 }],
  ])('gives the gap to the best of the earlier games on %s', async (_, spec) => {
    const game = await TestGame.open(level(spec));
    const figures = figuresOf(game);
    const wins = [
      [9000, '–'],
      [10_250, '+1.250'],
      [8500, '−0.500'],
    ] as const;
    for (const [ms, gap] of wins) {
      const stored = firstValueFrom(game.injector.get(ResultSaver).results$);
      game.play(open(0, 0));
      game.clock.ms += ms;
      game.win();
      await stored;
      TestBed.tick();
      await eventually(() => expect(figures.text('gap')).toBe(gap));
      game.store.restart();
    }
  });
});
