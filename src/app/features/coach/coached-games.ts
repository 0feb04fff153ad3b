import { Injectable, inject } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import * as v from 'valibot';
import type { CoachedGame } from '../../core/coach/time/coached-game';
import { PARTS, recordOf } from '../../core/coach/time/parts';
import { GameSummary } from '../../core/records/schema';
import { countSchema as count } from '../../core/variants/source-variant';
import { FinishedGames } from '../../storage/finished-games';
import { Progress } from '../../storage/progress';
import { Coach } from '../../workers/coach';
import { Season } from './seasons';

/** Raise the number when a click is judged differently, and each game is worked out again. */
const PREFIX = 'time-budgets/1/';

const longest = v.optional(v.object({ click: count, ms: count }));
const rowSchema: v.GenericSchema<CoachedGame[]> = v.array(
  v.object({
    id: v.string(),
    timeMs: count,
    noFlag: v.boolean(),
    hasPeers: v.boolean(),
    parts: v.object(recordOf(PARTS, () => v.object({ ms: count, clicks: count, longest }))),
  }),
);

/** Has the worker go through each game once. One row for each size keeps its last wins' budgets. */
@Injectable()
export class CoachedGames {
  private readonly finished = inject(FinishedGames);
  private readonly progress = inject(Progress);
  private readonly coach = inject(Coach);

  /** In the season's order, without any game whose log can't be read. */
  async of({ name, wins }: Season, abortSignal: AbortSignal): Promise<CoachedGame[]> {
    const stored = (await this.progress.get(PREFIX + name, rowSchema)) ?? [];
    const known = new Map(stored.map((game) => [game.id, game]));
    const listed = (): CoachedGame[] => wins.flatMap(({ id }) => known.get(id) ?? []);
    for (const win of wins.filter(({ id }) => !known.has(id))) {
      if (abortSignal.aborted) break;
      const game = await this.workOut(win);
      if (game) known.set(win.id, game);
    }
    const isChanged = known.size !== stored.length || listed().length !== stored.length;
    if (isChanged) void this.progress.putQuietly(PREFIX + name, listed());
    return listed();
  }

  private async workOut(summary: GameSummary): Promise<CoachedGame | undefined> {
    const log = await this.finished.log(summary.id);
    if (!log) return undefined;
    const { path, ...game } = log;
    // Only a mouse leaves a path, and the other programs are all played with one.
    const byMouse = path.length > 0 || summary.program !== undefined;
    return firstValueFrom(this.coach.run('coachedGame', { game, byMouse }));
  }
}
