import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { switchMap } from 'rxjs';
import { measureGame, pathLength } from '../../core/engine/statistics/figures';
import { Translator } from '../../i18n/translator';
import { gameName } from '../../links/game-name';
import { FinishedGames } from '../../storage/finished-games';
import { MessagePage } from '../../ui/page/message-page';
import { PageTitle } from '../../ui/page/page-title';
import { Replay } from './replay';
import { Viewer } from './viewer';

interface Lookup {
  readonly id: string;
  readonly replay?: Replay;
  /** The game is listed, so a log that can't be read is damaged and not just unknown. */
  readonly isListed: boolean;
}

/** `/replay/ID`: a game from the player's own records. */
@Component({
  selector: 'app-stored-game-page',
  imports: [MatButton, MessagePage, RouterLink, Viewer],
  template: `
    @if (lookup(); as found) {
      @if (found.replay; as replay) {
        <app-replay-viewer [replay]="replay" />
      } @else {
        <app-message-page [heading]="t('link.title')">
          <div role="alert">
            {{ t(found.isListed ? 'replay.damaged' : 'replay.unknown', { id: found.id }) }}
          </div>
          <a matButton="filled" routerLink="/history">{{ t('replay.yourGames') }}</a>
          <a matButton routerLink="/">{{ t('link.play') }}</a>
        </app-message-page>
      }
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoredGamePage {
  protected readonly t = inject(Translator).t;
  protected readonly lookup = signal<Lookup | undefined>(undefined);

  private readonly finishedGames = inject(FinishedGames);

  constructor() {
    inject(ActivatedRoute)
      .paramMap.pipe(
        switchMap((params) => this.find(params.get('id') ?? '')),
        takeUntilDestroyed(),
      )
      .subscribe((lookup) => this.lookup.set(lookup));
    inject(PageTitle).follow(() => {
      const { t } = this;
      const { game, summary } = this.lookup()?.replay ?? {};
      if (!game) return t('replay.title');
      const date = summary?.daily;
      const board = gameName(t, game.rules, {
        source: date ? { kind: 'daily', date } : { kind: 'level' },
      });
      return t('replay.titleOf', { board });
    });
  }

  private async find(id: string): Promise<Lookup> {
    const [log, summary] = await Promise.all([
      this.finishedGames.log(id),
      this.finishedGames.summary(id),
    ]);
    if (!log) return { id, isListed: summary !== undefined };
    const { path, ...game } = log;
    const about = {
      player: summary?.name,
      endedAt: summary?.endedAt,
      program: summary?.program,
      summary,
    };
    const statistics = measureGame(game, pathLength(path));
    return { id, isListed: true, replay: { game, path, statistics, ...about } };
  }
}
