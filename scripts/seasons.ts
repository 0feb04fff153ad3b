import { readFileSync } from 'node:fs';
import { GAME_VERSION, Game } from '../src/app/core/engine/game';
import { layoutFromRows, layoutToHex } from '../src/app/core/engine/layout';
import { LEVELS } from '../src/app/core/engine/levels';
import { Move } from '../src/app/core/engine/move';

const SEASONS = '../shared/data/seasons.json';

interface Season {
  readonly player: string;
  readonly games: readonly {
    readonly mines: readonly string[];
    readonly moves: readonly (readonly [number, 'open' | 'mark' | 'chord' | 'both', number])[];
  }[];
}

/** Real Expert wins, a list for each player. */
export function readSeasons(): Game[][] {
  const seasons = JSON.parse(readFileSync(SEASONS, 'utf8')) as readonly Season[];
  return seasons.map(({ player, games }) =>
    games.map(({ mines, moves }, index) => ({
      version: GAME_VERSION,
      id: `${player}${index}`,
      rules: { ...LEVELS.expert, mode: 'classic', questionMarks: false },
      layout: layoutToHex(layoutFromRows(mines)),
      moves: moves.map(([at, kind, cell]): Move =>
        kind === 'both' ? { kind: 'chord', cell, at, afterMark: true } : { kind, cell, at },
      ),
    })),
  );
}
