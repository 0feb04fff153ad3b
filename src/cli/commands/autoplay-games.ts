import { BoardSpec, Mode } from '../../app/core/engine/levels';
import { playByHints } from '../../app/core/variants/autoplay';
import { nthSeed } from '../seeds';

export interface Run {
  readonly mode: Mode;
  readonly games: number;
  readonly seed: string;
}

export interface Score {
  readonly wins: number;
  readonly slowestMoveMs: number;
  readonly gamesPerSecond: number;
}

export function playGames(
  spec: BoardSpec,
  { mode, games, seed }: Run,
  onGame?: (played: number) => void,
): Score {
  const start = performance.now();
  let wins = 0;
  let slowestMoveMs = 0;
  for (let index = 0; index < games; index++) {
    let moveStart = performance.now();
    for (const { status } of playByHints(spec, mode, nthSeed(seed, index))) {
      const now = performance.now();
      slowestMoveMs = Math.max(slowestMoveMs, now - moveStart);
      moveStart = now;
      if (status === 'won') wins++;
    }
    onGame?.(index + 1);
  }
  const gamesPerSecond = (1000 * games) / (performance.now() - start);
  return { wins, slowestMoveMs: toTenth(slowestMoveMs), gamesPerSecond: toTenth(gamesPerSecond) };
}

const toTenth = (value: number): number => Math.round(value * 10) / 10;
