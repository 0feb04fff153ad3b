import { Statistics, bbbvPerSecond, efficiency } from '../core/engine/statistics/statistics';

type Played = Pick<Statistics, 'result' | 'timeMs' | 'bbbv' | 'solvedBbbv' | 'clicks'>;

interface Figure {
  readonly name: 'bbbv' | 'speed' | 'clicks' | 'efficiency';
  readonly value: string | number;
}

/** A game's figures as players read them, each named as in the catalogues. */
export const figuresOf = (game: Played): readonly Figure[] => [
  { name: 'bbbv', value: game.result === 'won' ? game.bbbv : `${game.solvedBbbv} / ${game.bbbv}` },
  { name: 'speed', value: bbbvPerSecond(game).toFixed(2) },
  { name: 'clicks', value: game.clicks },
  { name: 'efficiency', value: `${Math.round(efficiency(game) * 100)}%` },
];
