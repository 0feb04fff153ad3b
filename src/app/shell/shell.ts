import { ChangeDetectionStrategy, Component, inject, linkedSignal } from '@angular/core';
import { Router, RouterOutlet } from '@angular/router';
import { Announcer } from '../add-ons/speech/announcer';
import { CurrentGame } from '../game';
import { Translator } from '../i18n/translator';
import { Failures } from '../platform/failures';
import { PageFocus } from '../ui/page/page-focus';
import { PageTitle } from '../ui/page/page-title';
import { MenuBar } from './menu-bar';
import { Notices } from './notices';
import { PageLinks } from './page-links';
import { SkipLink } from './skip-link';
import { Toolbar } from './toolbar';
import { LevelMenu } from './level-menu';
import { Theme } from '../settings/theme';

/** The window: its bars, and the page inside it. */
@Component({
  selector: 'app-root',
  imports: [RouterOutlet, LevelMenu, MenuBar, PageLinks, SkipLink, Toolbar, Notices],
  template: `
    <div class="window" [class.hugs]="current.source()">
      <header>
        @if (pageHasShown()) {
          @defer (on timer(0ms)) {
            <app-skip-link />
          }
        }
        <h1>
          <img src="icons/icon.svg" alt="" width="24" height="24" />
          <span class="app-name">{{ t('app') }}</span>
          &ngsp;
          <span class="page-name">
            @if (pageHasShown() && current.source() && !theme.menusOnly()) {
              @defer (on timer(0ms)) {
                <app-level-menu />
              } @placeholder {
                {{ title.name() }}
              }
            } @else {
              {{ title.name() }}
            }
          </span>
        </h1>
        @if (pageHasShown()) {
          @defer (on timer(0ms)) {
            <app-page-links />
            <app-menu-bar />
            <app-toolbar />
          }
        }
      </header>
      <!-- Before the page and without Material, since either may be what failed. -->
      @if (failures.latest(); as failure) {
        <div class="failure">
          <p role="alert">{{ t(failure) }}</p>
          <button (click)="reload()">{{ t('action.reload') }}</button>
          <a href="play/beginner">{{ t('link.play') }}</a>
        </div>
      }
      <main id="main" tabindex="-1">
        <router-outlet
          (activate)="focusPage(); failures.clear()"
          (deactivate)="announcer.leavePage()"
        />
      </main>
      @if (pageHasShown()) {
        @defer (on timer(0ms)) {
          <app-notices />
        }
      }
    </div>
  `,
  host: { '(window:online)': 'failures.recoverLoading()' },
  styleUrl: './shell.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shell {
  protected readonly t = inject(Translator).t;
  protected readonly title = inject(PageTitle);
  protected readonly theme = inject(Theme);
  protected readonly failures = inject(Failures);
  protected readonly current = inject(CurrentGame);
  protected readonly announcer = inject(Announcer);

  private readonly router = inject(Router);
  private readonly focus = inject(PageFocus);

  /** Material is a fifth of the code, so whatever uses it loads once the first page is up. */
  protected readonly pageHasShown = linkedSignal<boolean, boolean>({
    source: () => this.title.name() !== '' && this.current.store()?.phase() !== 'loading',
    computation: (isShown, previous) => isShown || previous?.value === true,
  });

  protected reload(): void {
    location.reload();
  }

  /** What had the focus may have gone with the last page. */
  protected focusPage(): void {
    if (this.router.navigated) this.focus.toMain();
  }
}
