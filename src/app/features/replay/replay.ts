import type { Signal } from '@angular/core';
import { Game, PointerPath } from '../../core/engine/game';
import { Position } from '../../core/engine/position';
import { Figures } from '../../core/engine/statistics/figures';
import { Challenge } from '../../core/formats/challenge/challenge';
import { ReplayFormat } from '../../core/formats/replay-file';
import { GameSummary } from '../../core/records/schema';

/** A game to watch, from the player's records, a file or a challenge. */
export interface Replay {
  readonly game: Game;
  readonly path: PointerPath;
  readonly statistics: Figures;
  /** For a file, whose log may be too long to play through on the page's thread. */
  readonly checkpoints?: readonly Position[];
  readonly player?: string;
  /** In milliseconds since 1970. */
  readonly endedAt?: number;
  readonly summary?: GameSummary;
  /** For a rival's game, from a link. */
  readonly challenge?: Challenge;
  /** For a file. */
  readonly format?: ReplayFormat;
  readonly program?: string;
}

/** Provides the replay to a viewer's children, which are created anew for each game. */
export abstract class ReplaySource {
  abstract readonly replay: Signal<Replay>;
}
