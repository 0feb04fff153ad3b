import { RivalLink } from '../../add-ons/challenge/read-rival';
import { statisticsOf } from '../../core/engine/statistics/statistics';
import { safeStartOf } from '../../core/variants/addresses';
import { GameSource } from '../../core/variants/source-table';
import { Pace, paceOf } from './pace';

/** A challenge, and what follows from playing its moves through the engine. */
export interface Race extends RivalLink {
  readonly timeMs: number;
  readonly bbbv: number;
  readonly start: number;
  readonly pace: Pace;
}

export function raceOf(link: RivalLink): Race {
  const { timeMs, bbbv } = statisticsOf(link.game);
  return {
    ...link,
    timeMs,
    bbbv,
    start: safeStartOf(link.game) ?? 0,
    pace: paceOf(link.game, bbbv),
  };
}

export function sourceOf({ game, name, timeMs, start }: Race): GameSource {
  const { rows, cols, mines } = game.rules;
  const rival = { name, timeMs, key: game.id };
  return { kind: 'race', spec: { rows, cols, mines }, layout: game.layout ?? '', start, rival };
}
