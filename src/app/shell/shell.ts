import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { Router, RouterOutlet } from '@angular/router';
import { GameStore } from '../game/game-store';
import { Translator } from '../i18n/translator';
import { LoadFailures } from '../platform/load-failures';
import { PageTitle } from '../ui/page-title';
import { MenuBar } from './menu-bar';
import { Notices } from './notices';
import { Toolbar } from './toolbar';

/** The window: its bars, and the page inside it. */
@Component({
  selector: 'app-root',
  imports: [RouterOutlet, MenuBar, Toolbar, Notices],
  template: `
    <div class="window">
      <header>
        <h1>
          <img src="icons/icon.svg" alt="" width="24" height="24" />
          <span class="app-name" [class.yields]="title.name()">{{ t('app') }}</span>
          &ngsp;
          <span class="page-name">{{ title.name() }}</span>
        </h1>
        @if (pageHasShown()) {
          @defer (on timer(0ms)) {
            <app-menu-bar />
            <app-toolbar />
          }
        }
      </header>
      @if (loadFailures.happened()) {
        <p class="load-failure" role="alert">{{ t('loadFailed') }}</p>
      }
      <main #main tabindex="-1"><router-outlet (activate)="focusPage()" /></main>
      @if (pageHasShown()) {
        @defer (on timer(0ms)) {
          <app-notices />
        }
      }
    </div>
  `,
  styleUrl: './shell.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shell {
  protected readonly t = inject(Translator).t;
  protected readonly title = inject(PageTitle);
  protected readonly loadFailures = inject(LoadFailures);

  private readonly router = inject(Router);
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');
  private readonly store = inject(GameStore);

  /** Material is a fifth of the code, so whatever uses it loads once the first page is up. */
  protected readonly pageHasShown = linkedSignal<boolean, boolean>({
    source: () =>
      this.title.name() !== '' && (!this.store.link() || this.store.phase() !== 'loading'),
    computation: (isShown, previous) => isShown || previous?.value === true,
  });

  /** What had the focus may have gone with the last page. */
  protected focusPage(): void {
    if (this.router.navigated) this.main().nativeElement.focus({ preventScroll: true });
  }
}
