import { Injectable, inject } from '@angular/core';
import * as v from 'valibot';
import { Game } from '../core/engine/game';
import { statisticsOf } from '../core/engine/statistics/statistics';
import { checksumOf } from '../core/formats/checksum';
import { GameSummary } from '../core/records/schema';
import { BoardEvent, Standing, eventsOfSummary, standingIn } from '../core/records/standing';
import { Clock } from '../platform/clock';
import { FinishedGames } from './finished-games';
import { Progress } from './progress';

/** Each event has a row of its own, so that those of two tabs or two backups add up. */
const prefixOf = ({ rules, layout }: Game): string =>
  `try/${checksumOf(`${rules.rows} ${rules.cols} ${layout}`)}/`;

const rowSchema = v.union([
  v.object({
    kind: v.picklist(['try', 'hint', 'sight']),
    at: v.number(),
    tryId: v.optional(v.string()),
    gameId: v.optional(v.string()),
  }),
  // Version 2 noted only races, as a time under the game's id.
  v.number(),
]);

/** The one memory of boards: every try, hint and sight of a set of mines, however it was reached. */
@Injectable({ providedIn: 'root' })
export class KnownBoards {
  private readonly progress = inject(Progress);
  private readonly finished = inject(FinishedGames);
  private readonly clock = inject(Clock);

  note(board: Game, ...events: BoardEvent[]): void {
    for (const event of events) {
      const id = `${prefixOf(board)}${event.kind}-${event.tryId ?? event.at}`;
      void this.progress.putQuietly(id, event);
    }
  }

  /** For mines that are shown outside a game, as in a replay. The first sight is enough. */
  async noteSight(board: Game): Promise<void> {
    const at = this.clock.date().getTime();
    const isSeen = (await this.eventsAt(board)).some(
      ({ kind, tryId }) => kind === 'sight' && !tryId,
    );
    if (!isSeen) this.note(board, { kind: 'sight', at });
  }

  async eventsAt(board: Game): Promise<BoardEvent[]> {
    const prefix = prefixOf(board);
    const noted = [...(await this.progress.list(prefix, rowSchema))].map(
      ([id, row]): BoardEvent => {
        const gameId = id.slice(prefix.length);
        return typeof row === 'number' ? { kind: 'try', at: row, tryId: gameId, gameId } : row;
      },
    );
    return [...noted, ...(await this.olderDailyTries(board))];
  }

  async standingOf(game: Game, { id, tryId = id, endedAt }: GameSummary): Promise<Standing> {
    return standingIn(await this.eventsAt(game), game, tryId, endedAt);
  }

  /** Before version 3, the tries at a daily board were only in the history. */
  private async olderDailyTries(board: Game): Promise<BoardEvent[]> {
    const { bbbv } = statisticsOf({ ...board, moves: [] });
    const alike = (await this.finished.dailyGames()).filter(
      (game) => game.version < 3 && game.bbbv === bbbv && game.mines === board.rules.mines,
    );
    const logs = await Promise.all(alike.map(({ id }) => this.finished.log(id)));
    return logs.flatMap((log, index) =>
      log?.layout === board.layout ? eventsOfSummary(log, alike[index]) : [],
    );
  }
}
