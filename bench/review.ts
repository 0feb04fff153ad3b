import { existsSync, readFileSync } from 'node:fs';
import { median } from 'es-toolkit';
import { Game } from '../src/app/core/engine/game';
import { hintFor } from '../src/app/core/solver/proof/hint';
import { positionsOf } from '../src/testing/review-games';
import { viewOf } from '../src/testing/views';
import { coldReviews, recordedGames, seededGames } from './expert-games';
import { Figure, millisecondsOf } from './measure';

const LATTICES = '../shared/data/lattices.json';
const REVIEW_TARGET_MS = 300;
const HINT_TARGET_MS = 200;

/** How long a whole Expert review takes in a new worker, and how long a hint takes. */
export async function reviewFigures(): Promise<Figure[]> {
  const [seeded, recorded] = [seededGames(), recordedGames()];
  const figures = [
    figure(
      `Expert review, cold, ${seeded.length} seeded games`,
      coldReviews(seeded),
      REVIEW_TARGET_MS,
    ),
    figure('Hint at every move of those games', seeded.flatMap(hintTimes), HINT_TARGET_MS),
  ];
  if (recorded.length) {
    const name = `Expert review, cold, ${recorded.length} recorded games`;
    figures.push(figure(name, coldReviews(recorded), REVIEW_TARGET_MS));
  }
  if (existsSync(LATTICES)) {
    const lattices = JSON.parse(readFileSync(LATTICES, 'utf8')) as {
      view: string[];
      mines: number;
    }[];
    const times = lattices.map(({ view, mines }) =>
      millisecondsOf(() => hintFor(viewOf(view, mines), 0)),
    );
    figures.push(figure('Hint on positions built to exhaust a solver', times, HINT_TARGET_MS));
  }
  return Promise.resolve(figures);
}

function figure(name: string, times: readonly number[], targetMs: number): Figure {
  const slowest = Math.max(...times);
  return {
    name,
    measured: `median ${median(times).toFixed(1)} ms, slowest ${slowest.toFixed(0)} ms`,
    target: `each under ${targetMs} ms`,
    met: slowest < targetMs,
  };
}

function hintTimes(game: Game): number[] {
  return positionsOf(game).map((position) => millisecondsOf(() => hintFor(position, 0)));
}
