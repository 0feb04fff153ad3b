import type { DialogPosition } from '@angular/material/dialog';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

const GAP = 12;

/** Beside the game, or else below it. Returns undefined where there is room for neither. */
export function clearPosition(
  game: Box,
  dialog: Extent,
  screen: Extent,
): DialogPosition | undefined {
  if (screen.width - game.right >= dialog.width + 2 * GAP) {
    const top = Math.max(GAP, Math.min(game.top, screen.height - dialog.height - GAP));
    return { left: `${game.right + GAP}px`, top: `${top}px` };
  }
  const fitsBelow = screen.height - game.bottom >= dialog.height + 2 * GAP;
  return fitsBelow ? { top: `${game.bottom + GAP}px` } : undefined;
}

/** As far from the face as the screen allows. */
export function edgePosition(dialog: Extent, screen: Extent): DialogPosition {
  const isNarrow = screen.width < dialog.width * 1.5;
  return isNarrow ? { bottom: '8px' } : { bottom: '8px', right: '8px' };
}
