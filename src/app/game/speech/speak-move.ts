import { placeName, stateName } from '../../board/cell-label';
import { FLAG, QUESTION, WRONG_FLAG } from '../../core/engine/cell';
import { neighbours } from '../../core/engine/grid';
import { CellMove } from '../../core/engine/move';
import { Position, minesLeft } from '../../core/engine/position';
import { formatSeconds } from '../../i18n/format';
import { Translate } from '../../i18n/scopes';
import { LiveGame } from '../live-game';

export interface Voice {
  readonly t: Translate;
  readonly brief: boolean;
}

/** The sentences of a move's one announcement. */
export function speakMove({ t, brief }: Voice, game: LiveGame, move: CellMove): string[] {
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
      return [opened, ...inFull(t('say.safeLeft', { count: safeLeft }))];
    }
    case 'exploded':
      return [t('say.lost'), ...speakLoss(t, position, move)];
    case 'marked':
      return [
        t(`say.marked.${markOf(position, move.cell)}`),
        ...inFull(t('say.minesLeft', { count: minesLeft(position) })),
      ];
    case 'wrong-count':
      return [t('say.needs', { count: outcome.needs, has: outcome.has })];
    case 'refused':
      return outcome.why === 'off-grid' ? [] : [t(`say.refused.${outcome.why}`)];
    case 'none':
      return [];
  }
}

/** Where the mine was, and which wrong flags let a chord reach it. */
export function speakLoss(t: Translate, position: Position, move: CellMove): string[] {
  const { outcome, cells } = position;
  const reached = move.kind === 'chord' ? neighbours(position, move.cell) : [];
  const wrongFlags = reached.filter((cell) => cells[cell] === WRONG_FLAG);
  const exploded = outcome.kind === 'exploded' ? outcome.exploded : [];
  return [
    ...exploded.map((cell) => t('say.mineAt', { place: placeName(t, position, cell) })),
    ...wrongFlags.map((cell) => t('say.wrongFlagAt', { place: placeName(t, position, cell) })),
  ];
}

function markOf({ cells }: Position, cell: number): 'flag' | 'question' | 'covered' {
  return cells[cell] === FLAG ? 'flag' : cells[cell] === QUESTION ? 'question' : 'covered';
}
