import type { SavedGame } from '../../core/records/schema';
import { GameView, LiveGame, elapsedMs, liveGameOf } from '../../game';
import { Clock } from '../../platform/clock';

export function savedGameOf(game: LiveGame, view: GameView | undefined, clock: Clock): SavedGame {
  const { cursor, flagMode, scrollZoom } = view ?? {};
  return {
    ...game.log,
    path: game.path,
    origin: game.origin,
    elapsedMs: elapsedMs(game, clock.now()),
    savedAt: clock.date().getTime(),
    view: {
      cursor,
      flagMode,
      zoom: scrollZoom?.zoom,
      scroll: scrollZoom && { left: scrollZoom.x, top: scrollZoom.y },
    },
  };
}

export function restoredGameOf(saved: SavedGame): LiveGame {
  const { version, id, rules, layout, moves, origin } = saved;
  const game = liveGameOf({ version, id, rules, layout, moves }, origin);
  const { cursor = origin.start ?? 0, flagMode = false, scroll, zoom = 1 } = saved.view ?? {};
  const view: GameView = {
    cursor: Math.min(cursor, game.position.cells.length - 1),
    flagMode,
    scrollZoom: scroll && { x: scroll.left, y: scroll.top, zoom },
  };
  return { ...game, path: [...saved.path], bankedMs: saved.elapsedMs, view };
}
