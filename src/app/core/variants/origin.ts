import { Game } from '../engine/game';
import { BoardSpec, Dealing, Level, Logic, Mode, dealingKey, levelOf } from '../engine/levels';
import type { Origin, Rival } from '../records/schema';

interface GivenBoard {
  /** The mines in hex. */
  readonly layout: string;
  /** A cell to mark as the place to start. */
  readonly start?: number;
}

/** The moves of an earlier game, to play on from. A file's are someone else's. */
export interface Practice {
  readonly log: Game;
  readonly from: 'practice' | 'file';
}

/** Where a game comes from. An option that is absent comes from the settings. */
export type GameSource = {
  readonly spec: BoardSpec;
  readonly mode?: Mode;
  readonly logic?: Logic;
  readonly marks?: boolean;
} & (
  | { readonly kind: 'level' }
  | { readonly kind: 'seed'; readonly seed: string }
  | { readonly kind: 'daily'; readonly date: string }
  | ({ readonly kind: 'layout' } & GivenBoard)
  | ({ readonly kind: 'race'; readonly rival: Rival } & GivenBoard)
  | ({ readonly kind: 'practice' } & GivenBoard & Practice)
);

/** Whether the first click lays the mines, so that the player picks the size and the mode. */
export function dealsOnClick({ kind }: GameSource): boolean {
  return kind === 'level' || kind === 'seed';
}

/** A given layout was dealt by no mode of ours, and must never pass for a no-guess board. */
export function dealingOf(source: GameSource, preferred: Dealing): Dealing {
  if (!dealsOnClick(source)) return { mode: source.kind === 'daily' ? 'no-guess' : 'classic' };
  // A seed's board depends on the grade, so only its link may choose one.
  const { logic } = source.mode || source.kind === 'seed' ? source : preferred;
  return { mode: source.mode ?? preferred.mode, ...(logic && { logic }) };
}

/** What a game keeps of its source, in play and in storage. */
export function originOf(source: GameSource, preferred: Dealing): Origin {
  const size = `${source.spec.rows}x${source.spec.cols}`;
  const slot = `${dealingKey(dealingOf(source, preferred))} ${size} ${source.spec.mines}`;
  switch (source.kind) {
    case 'level':
      return { slot };
    case 'seed':
      return { slot: `${slot} ${source.seed}`, known: 'seed' };
    case 'daily':
      return { slot: dailySlot(source.date, source.spec), known: 'daily', daily: source.date };
    case 'race': {
      const { rival, start } = source;
      return { slot: `race ${rival.key}`, known: 'race', start, rival };
    }
    case 'layout':
    case 'practice':
      return { slot: `board ${size} ${source.layout}`, known: 'link', start: source.start };
  }
}

/** Which of a day's three boards has this size. */
export function dailyLevel(spec: BoardSpec): Level {
  const level = levelOf(spec);
  return level === 'custom' ? 'intermediate' : level;
}

/** Intermediate was once the only board, and keeps its slot. */
export function dailySlot(date: string, spec: BoardSpec): string {
  const level = dailyLevel(spec);
  return level === 'intermediate' ? `daily ${date}` : `daily ${date} ${level}`;
}

/** The cell that any first click opens: a daily is guess-free from there, and a rival began there. */
export function forcedStart({ daily, rival, start }: Origin): number | undefined {
  return daily || rival ? start : undefined;
}

/** Whether the player has seen this board's mines before. */
export function isPractice({ known }: Origin): boolean {
  return known === 'retry' || known === 'practice' || known === 'file';
}

/** The seed in a slot that `originOf` made. A normalized seed has no spaces. */
export function seedOf({ slot }: Origin): string | undefined {
  return slot.split(' ').at(3);
}

/** Whether the slot is that of a link which gives the mines. */
export function isGivenBoard({ slot }: Origin): boolean {
  return slot.startsWith('board ');
}

/** Whether every move is the player's own, so that the game belongs in their history. */
export function isOwnGame({ known }: Origin): boolean {
  return known !== 'file';
}
