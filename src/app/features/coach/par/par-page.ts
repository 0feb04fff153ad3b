import {
  ChangeDetectionStrategy,
  Component,
  OnDestroy,
  computed,
  effect,
  inject,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { map } from 'rxjs';
import { LEVELS, LEVEL_NAMES } from '../../../core/engine/levels';
import { GameStore, StartCause } from '../../../game';
import { Translator } from '../../../i18n/translator';
import { problemText, readQuery } from '../../../links/read-link';
import { pageKeys } from '../../../ui/page/page-keys';
import { PageTitle } from '../../../ui/page/page-title';
import { WrongLink } from '../../../ui/page/wrong-link';
import { ParBoard } from './par-board';

/** `/coach/par`: a board to clear in few clicks. It is practice, so nothing is stored. */
@Component({
  selector: 'app-par-page',
  imports: [ParBoard, WrongLink],
  template: `
    @if (problem(); as message) {
      <app-wrong-link [message]="message" />
    } @else if (store.gameId()) {
      <app-par-board />
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ParPage implements OnDestroy {
  private readonly translator = inject(Translator);
  private readonly link = toSignal(
    inject(ActivatedRoute).queryParams.pipe(
      map((query) =>
        readQuery(query, (parts) =>
          parts.has('level') ? parts.choice('level', LEVEL_NAMES) : 'beginner',
        ),
      ),
    ),
    { requireSync: true },
  );

  protected readonly store = inject(GameStore);
  protected readonly problem = computed(() => {
    const link = this.link();
    return 'error' in link ? problemText(this.translator, link.error) : undefined;
  });

  constructor() {
    const cause: StartCause = inject(Router).navigated ? 'navigation' : 'page-load';
    const { t } = this.translator;
    inject(PageTitle).follow(() => t(this.problem() ? 'link.title' : 'budget.par.title'));
    effect(() => {
      const link = this.link();
      untracked(() => {
        if ('error' in link) this.store.close();
        // No guess can then end the practice.
        else this.store.open({ kind: 'level', spec: LEVELS[link.value], mode: 'no-guess' }, cause);
      });
    });
    pageKeys('game').subscribe(({ command, event }) => {
      if (command !== 'restart') return;
      event.preventDefault();
      if (!event.repeat) this.store.restart();
    });
  }

  ngOnDestroy(): void {
    this.store.close();
  }
}
