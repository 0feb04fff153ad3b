import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Translator } from '../i18n/translator';
import { PageFocus } from '../ui/page/page-focus';

/** The first tab stop, past the bars. It shows only while it has the focus. */
@Component({
  selector: 'app-skip-link',
  template: `
    <a href="#main" (click)="skip($event)">{{
      t(focus.hasBoard() ? 'skip.board' : 'skip.page')
    }}</a>
  `,
  styles: `
    :host {
      display: contents;
    }

    a {
      position: absolute;
      inset: 4px auto auto 4px;
      z-index: 4;
      padding: 8px 16px;
      border-radius: 12px;
      background: var(--mat-sys-primary);
      color: var(--mat-sys-on-primary);
      font: var(--mat-sys-label-large);
    }

    a:not(:focus) {
      width: 1px;
      height: 1px;
      padding: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SkipLink {
  protected readonly t = inject(Translator).t;
  protected readonly focus = inject(PageFocus);

  /** Following the link would load `/`, which is the base of every address. */
  protected skip(click: Event): void {
    click.preventDefault();
    this.focus.toBoard();
  }
}
