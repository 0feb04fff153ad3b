import { Injectable, inject } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { v4 as newId } from 'uuid';
import { Solver } from '../workers/solver';
import { GAME_VERSION, Game } from '../core/engine/game';
import { layoutToHex } from '../core/engine/layout';
import { Mode } from '../core/engine/levels';
import { KnownBoard, Origin } from '../storage/schema';
import { SavedGames } from '../storage/saved-games';
import { SettingsStore } from '../settings/settings-store';
import { PlayLink, safeStartOf } from './links/addresses';
import { PathRecorder } from './pointer/path-tracker';
import { Round, roundOf } from './live-game';

/** Makes the rounds that links ask for. */
@Injectable({ providedIn: 'root' })
export class Dealer {
  private readonly settings = inject(SettingsStore);
  private readonly saves = inject(SavedGames);
  private readonly paths = inject(PathRecorder);
  private readonly solver = inject(Solver);

  questionMarksFor(link: PlayLink): boolean {
    return link.marks ?? this.settings.questionMarks();
  }

  /** The link's unfinished game, locked for this tab. */
  async resume(link: PlayLink): Promise<Round | undefined> {
    const saved = await this.saves.claim(this.originOf(link).slot);
    if (!saved) return undefined;
    const { version, id, rules, layout, moves } = saved;
    this.paths.resume(id, saved.path);
    return roundOf({ version, id, rules, layout, moves }, saved.origin, saved.elapsedMs);
  }

  /** Only the daily board takes time: the worker has to find it. */
  async first(link: PlayLink): Promise<Round> {
    if (!link.daily) return this.fresh(link);
    const { layout, start } = await firstValueFrom(this.solver.run('daily', link.daily));
    return this.fresh({ ...link, layout: layoutToHex(layout), start });
  }

  /** The next game on the same link, which is the same board if the link fixes it. */
  next(link: PlayLink, { game, origin }: Round): Round {
    return this.fresh(
      link.daily ? { ...link, layout: game.layout ?? '', start: origin.start } : link,
    );
  }

  /** The same mines again, whatever the link. */
  retry(link: PlayLink, { game, origin }: Round): Round {
    const rules = { ...game.rules, questionMarks: this.questionMarksFor(link) };
    const known = origin.daily ? 'daily' : 'retry';
    const start = origin.start ?? safeStartOf(game);
    return roundOf({ ...game, id: newId(), rules, moves: [] }, { ...origin, known, start });
  }

  /** Goes on from the moves of an earlier game. */
  practice(link: PlayLink, game: Game, known: KnownBoard): Round {
    const { version, rules, layout, moves } = game;
    const origin = { ...this.originOf(link), known };
    return roundOf({ version, id: newId(), rules, layout, moves }, origin);
  }

  private fresh(link: PlayLink): Round {
    const { rows, cols, mines } = link.spec;
    const [mode, questionMarks] = [this.modeOf(link), this.questionMarksFor(link)];
    const rules = { rows, cols, mines, mode, questionMarks };
    const layout = link.layout ?? null;
    if (mode === 'no-guess' && !layout) this.solver.warmUp();
    const game = { version: GAME_VERSION, id: newId(), rules, layout, moves: [] } as const;
    return roundOf(game, this.originOf(link));
  }

  /** A given layout was dealt by no mode of ours, and must never pass for a no-guess board. */
  private modeOf({ daily, layout, mode }: PlayLink): Mode {
    if (daily) return 'no-guess';
    return layout ? 'classic' : (mode ?? this.settings.mode());
  }

  private originOf(link: PlayLink): Origin {
    const { spec, daily, layout, seed, start } = link;
    if (daily) return { slot: `daily ${daily}`, known: 'daily', daily, start };
    const size = `${spec.rows}x${spec.cols}`;
    if (layout) return { slot: `board ${size} ${layout}`, known: 'link', start };
    const slot = `${this.modeOf(link)} ${size} ${spec.mines}`;
    return seed ? { slot: `${slot} ${seed}`, known: 'seed' } : { slot };
  }
}
