import { ChangeDetectionStrategy, Component, computed, inject, resource } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { isEqual, maxBy } from 'es-toolkit';
import { map, startWith, switchMap } from 'rxjs';
import { MIN_GAMES } from '../../core/coach/time/findings';
import { addressOfSize } from '../../core/variants/addresses';
import { Translator } from '../../i18n/translator';
import { problemText, readQuery } from '../../links/read-link';
import { GameHistory } from '../../storage/game-history';
import { Reads } from '../../storage/reads';
import { RecordChanges } from '../../storage/record-changes';
import { listedBoardName } from '../../ui/names/listed-board-name';
import { PageTitle } from '../../ui/page/page-title';
import { CoachedGames } from './coached-games';
import { SeasonReport } from './season-report';
import { Season, parQuery, seasonsOf } from './seasons';

/** `/coach`: where the time went in the last wins of a level. */
@Component({
  selector: 'app-coach-page',
  imports: [MatButton, RouterLink, SeasonReport],
  providers: [CoachedGames],
  templateUrl: './coach-page.html',
  styleUrl: './coach-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoachPage {
  private readonly translator = inject(Translator);
  private readonly history = inject(GameHistory);
  private readonly coached = inject(CoachedGames);
  private readonly query = toSignal(inject(ActivatedRoute).queryParams, { requireSync: true });

  protected readonly t = this.translator.t;
  protected readonly reads = inject(Reads);
  protected readonly boardName = listedBoardName;
  protected readonly addressOfSize = addressOfSize;
  protected readonly parQuery = parQuery;
  protected readonly minGames = MIN_GAMES;
  protected readonly seasons = toSignal(
    inject(RecordChanges).changes$.pipe(
      startWith(null),
      switchMap(() => this.history.all()),
      map(seasonsOf),
    ),
    { initialValue: [] },
  );

  private readonly link = computed(() => {
    const names = this.seasons().map(({ name }) => name);
    return readQuery(this.query(), (parts) =>
      names.length && parts.has('level') ? parts.choice('level', names) : undefined,
    );
  });
  protected readonly problem = computed(() => {
    const link = this.link();
    return 'error' in link ? problemText(this.translator, link.error) : undefined;
  });
  protected readonly season = computed(
    (): Season | undefined => {
      const [link, seasons] = [this.link(), this.seasons()];
      if ('error' in link) return undefined;
      return seasons.find(({ name }) => name === link.value) ?? likeliest(seasons);
    },
    { equal: isEqual },
  );
  protected readonly games = resource({
    params: this.season,
    loader: ({ params, abortSignal }) => this.coached.of(params, abortSignal),
  });

  constructor() {
    inject(PageTitle).follow(() => this.t('budget.title'));
  }
}

/** The size won last among those with enough wins, or else the one won most. */
function likeliest(seasons: readonly Season[]): Season | undefined {
  const ready = seasons.filter(({ wins }) => wins.length >= MIN_GAMES);
  return maxBy(ready, ({ wins }) => wins[0].endedAt) ?? maxBy(seasons, ({ wins }) => wins.length);
}
