// Where the result's card goes. Every measure is in pixels, from the screen's top left corner.
import { clamp } from 'es-toolkit';

export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

export interface Scene {
  readonly screen: Box;
  /** The board with its counters and margins. */
  readonly game: Box;
  /** As much of the board as is in sight. */
  readonly board: Box;
  /** The exploded mines and their neighbours. */
  readonly blast?: Box;
  /** The side on which the game can give up room, as it can where it fills a phone's screen. */
  readonly yields?: 'bottom' | 'right';
}

/** The card hangs from its bottom edge, so that its buttons stay put when a late text arrives. */
export interface Placement {
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  /** How far up it may grow before it must scroll. */
  readonly ceiling: number;
  /** The side of the game that must make way for it. */
  readonly dock?: Scene['yields'];
}

type HeightAt = (width: number) => number;

const EDGE = 8;
const GAP = 12;
const WIDTH = { least: 224, docked: 252, usual: 340, sheet: 480, strip: 1040 };
/** From this width result-dialog.scss lays the card out as a low strip. */
const STRIP_FROM = 860;

/** Beside the game or below it; else in room that the game gives up; else clear of the blast. */
export function positionResult(scene: Scene, heightAt: HeightAt): Placement {
  const { game, board, screen } = scene;
  const margin = { ...game, right: board.right + EDGE - GAP, bottom: board.bottom + EDGE - GAP };
  const roomy = screen.right - game.right >= WIDTH.usual + GAP + EDGE;
  return (
    (roomy ? undefined : below(scene, game, heightAt)) ??
    beside(scene, game, heightAt) ??
    below(scene, game, heightAt) ??
    beside(scene, margin, heightAt) ??
    below(scene, margin, heightAt) ??
    atEdge(scene, heightAt)
  );
}

function beside({ screen }: Scene, clearOf: Box, heightAt: HeightAt): Placement | undefined {
  const left = clearOf.right + GAP;
  const width = Math.min(WIDTH.usual, screen.right - EDGE - left);
  if (width < WIDTH.least) return undefined;
  const bottom = Math.min(clearOf.top + heightAt(width), screen.bottom - EDGE);
  return { left, bottom, width, ceiling: EDGE };
}

function below(scene: Scene, clearOf: Box, heightAt: HeightAt): Placement | undefined {
  for (const width of widthsAcross(scene.screen)) {
    const bottom = clearOf.bottom + GAP + heightAt(width);
    if (bottom > scene.screen.bottom - EDGE) continue;
    return { left: centred(scene, width), bottom, width, ceiling: scene.board.bottom };
  }
  return undefined;
}

function atEdge(scene: Scene, heightAt: HeightAt): Placement {
  const { screen, board, blast, yields } = scene;
  const bottom = screen.bottom - EDGE;
  if (yields === 'right') {
    const width = WIDTH.docked;
    return {
      left: screen.right - EDGE - width,
      bottom,
      width,
      ceiling: scene.game.top,
      dock: yields,
    };
  }
  const width = Math.max(...widthsAcross(screen));
  const low = { left: centred(scene, width), bottom, width };
  // The game keeps a third of the board's room, which is several rows.
  if (yields) return { ...low, ceiling: board.top + (bottom - board.top) / 3, dock: yields };
  if (!blast) return { ...low, ceiling: EDGE };
  const height = heightAt(width);
  const [under, over] = [bottom - blast.bottom, blast.top - EDGE];
  if (under >= Math.min(height, over)) return { ...low, ceiling: blast.bottom };
  // Over the board's first rows and not the face, if the blast leaves room for that.
  return { ...low, bottom: Math.min(board.top + height, blast.top), ceiling: EDGE };
}

/** The widths that a card under the board may take, narrowest first. */
function widthsAcross(screen: Box): number[] {
  const most = screen.right - 2 * EDGE;
  const sheet = Math.min(most, WIDTH.sheet);
  return most < STRIP_FROM ? [sheet] : [sheet, Math.min(most, WIDTH.strip)];
}

function centred({ screen, game }: Scene, width: number): number {
  return clamp((game.left + game.right - width) / 2, EDGE, screen.right - EDGE - width);
}
