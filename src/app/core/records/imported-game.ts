import { v5 as idFromText } from 'uuid';
import { Game } from '../engine/game';
import { isCellMove } from '../engine/move';
import { isNoFlag } from '../engine/statistics/no-flag';
import { statisticsOf } from '../engine/statistics/statistics';
import { decodeMoves, decodePath, encodeMoves, encodePath } from '../formats/move-codec';
import { OWN_PROGRAM, ReplayFile } from '../formats/replay-file';
import { cleanName } from './player-name';
import { FORMAT_VERSION, GameSummary } from './schema';

/** Stored games are known by ids made with it, so it never changes. */
const ID_NAMESPACE = '5f0c2c0e-7d55-4c8b-9a41-3be0f6d1a9c7';

/** A file's game as the history stores it. Packed, it is about a tenth of the file. */
export interface ImportedGame {
  readonly summary: GameSummary;
  /** False for a bare board, or a game that stops before its first left click. */
  readonly wasPlayed: boolean;
  readonly file: Omit<ReplayFile, 'game' | 'path'>;
  readonly setUp: Omit<Game, 'moves'>;
  readonly moves: Uint8Array;
  readonly path: Uint8Array;
}

/** `modifiedAt` is the date of a game whose file has none. It gets no `leaderboard`. */
export function importedGame(
  { game, path, ...file }: ReplayFile,
  modifiedAt: number,
): ImportedGame {
  const { moves, ...setUp } = game;
  const { rows, cols, mines, mode } = game.rules;
  const { result, timeMs, bbbv, solvedBbbv, clicks } = statisticsOf(game);
  // Our own files leave out hints, and where the board came from.
  const unranked = file.isRetry ? 'retry' : file.program === OWN_PROGRAM && 'file';
  const summary: GameSummary = {
    version: FORMAT_VERSION,
    id: idOf(game),
    endedAt: file.endedAt ?? Math.max(0, Math.floor(modifiedAt)),
    ...{ rows, cols, mines, mode, timeMs, bbbv, solvedBbbv, clicks },
    result: result === 'unfinished' ? 'abandoned' : result,
    noFlag: isNoFlag(game),
    name: cleanName(file.player ?? ''),
    program: file.program ?? file.format.toUpperCase(),
    ...(unranked && { unranked }),
  };
  const wasPlayed = game.layout !== null && moves.some(({ kind }) => kind === 'open');
  return { summary, wasPlayed, file, setUp, moves: encodeMoves(moves), path: encodePath(path) };
}

export function unpackGame(packed: ImportedGame): ReplayFile {
  const [moves, path] = [decodeMoves(packed.moves), decodePath(packed.path)];
  if (!moves || !path) throw new Error('A game that was just packed did not unpack.');
  return { ...packed.file, game: { ...packed.setUp, moves }, path };
}

/** The same clicks at the same times on the same mines are one game, in whatever file. */
export function idOf({ rules, layout, moves }: Game): string {
  const clicks = moves.filter(isCellMove).map(({ kind, cell, at }) => `${kind} ${cell} ${at}`);
  return idFromText([rules.rows, rules.cols, layout, ...clicks].join(), ID_NAMESPACE);
}
