import { uniq } from 'es-toolkit/array/uniq';
import { stateName } from '../../board/cell-label';
import { FLAG, QUESTION, WRONG_FLAG } from '../../core/engine/cell';
import { neighbours } from '../../core/engine/grid';
import { CellMove } from '../../core/engine/move';
import { Position, minesLeft } from '../../core/engine/position';
import { clueAt } from '../../core/input/clue';
import { FlagAround, LiveGame } from '../../game';
import { formatSeconds } from '../../i18n/format';
import { placeOf, speakCells, waysTo } from './directions';
import type { Voice } from './voice';

/** A chord that opens more cells than this only counts them. */
const FEW_CELLS = 5;

/** The sentences of a move's one announcement. */
export function speakMove(voice: Voice, game: LiveGame, move: CellMove): string[] {
  const { t, brief } = voice;
  const { position } = game;
  const { outcome, safeLeft } = position;
  const state = (): string => stateName(t, position.cells[move.cell]);
  const inFull = (sentence: string): string[] => (brief ? [] : [sentence]);
  switch (outcome.kind) {
    case 'opened': {
      if (position.status === 'won') return [t('say.won', { time: formatSeconds(game.bankedMs) })];
      const count = outcome.opened.length;
      const single = count === 1 && move.kind === 'open';
      const opened = single
        ? t(brief ? 'say.state' : 'say.openedOne', { state: state() })
        : t('say.opened', { count });
      const shown =
        move.kind === 'chord' && count <= FEW_CELLS
          ? [...inFull(opened), ...speakCells(voice, position, move.cell, outcome.opened)]
          : [opened];
      return [...shown, ...inFull(t('say.safeLeft', { count: safeLeft }))];
    }
    case 'exploded':
      return [t('say.lost'), ...speakLoss(voice, position, move)];
    case 'marked':
      return [
        t(`say.marked.${markOf(position, move.cell)}`),
        ...inFull(t('say.minesLeft', { count: minesLeft(position) })),
      ];
    case 'wrong-count':
      return [t('say.needs', { count: outcome.needs, has: outcome.has })];
    case 'refused': {
      if (outcome.why === 'off-grid') return [];
      const { needs = 0, covered = [] } =
        (move.kind === 'mark' && clueAt(position, move.cell)) || {};
      return needs > 0 && needs < covered.length
        ? [t('say.undecided', { count: needs, covered: covered.length })]
        : [t(`say.refused.${outcome.why}`)];
    }
    case 'none':
      return [];
  }
}

/** The one announcement for all the flags that a press on a number placed. */
export function speakFlagged(voice: Voice, position: Position, around: FlagAround): string[] {
  const { t, brief } = voice;
  const flagged = uniq(around.marks.map(({ cell }) => cell)).filter(
    (cell) => position.cells[cell] === FLAG,
  );
  return [
    t('say.flaggedAround', { directions: waysTo(voice, position, around.cell, flagged) }),
    ...(brief ? [] : [t('say.minesLeft', { count: minesLeft(position) })]),
  ];
}

/** Where the mine was, and which wrong flags let a chord reach it. */
export function speakLoss(voice: Voice, position: Position, move: CellMove): string[] {
  const { t } = voice;
  const { outcome, cells } = position;
  const reached = move.kind === 'chord' ? neighbours(position, move.cell) : [];
  const wrongFlags = reached.filter((cell) => cells[cell] === WRONG_FLAG);
  const exploded = outcome.kind === 'exploded' ? outcome.exploded : [];
  return [
    ...exploded.map((cell) => t('say.mineAt', { cell: placeOf(voice, position, cell) })),
    ...wrongFlags.map((cell) => t('say.wrongFlagAt', { cell: placeOf(voice, position, cell) })),
  ];
}

function markOf({ cells }: Position, cell: number): 'flag' | 'question' | 'covered' {
  return cells[cell] === FLAG ? 'flag' : cells[cell] === QUESTION ? 'question' : 'covered';
}
