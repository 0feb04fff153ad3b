import type { DialogPosition } from '@angular/material/dialog';

interface Extent {
  readonly width: number;
  readonly height: number;
}

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

const GAP = 12;

/** Beside or below the game where there is room, and otherwise in the corner far from the face. */
export function resultPosition(game: Box, dialog: Extent, screen: Extent): DialogPosition {
  const top = `${Math.max(GAP, Math.min(game.top, screen.height - dialog.height - GAP))}px`;
  if (screen.width - game.right >= dialog.width + 2 * GAP) {
    return { left: `${game.right + GAP}px`, top };
  }
  if (screen.height - game.bottom >= dialog.height + 2 * GAP) {
    return { top: `${game.bottom + GAP}px` };
  }
  const isNarrow = screen.width < dialog.width * 1.5;
  return isNarrow ? { bottom: '8px' } : { bottom: '8px', right: '8px' };
}
