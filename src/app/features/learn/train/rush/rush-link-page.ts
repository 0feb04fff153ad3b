import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { map } from 'rxjs';
import { Translator } from '../../../../i18n/translator';
import { problemText } from '../../../../links/read-link';
import { PageTitle } from '../../../../ui/page/page-title';
import { WrongLink } from '../../../../ui/page/wrong-link';
import { readRushTheme } from './rush-theme';
import { RushPage } from './rush-page';

/** `/train/rush`. Each theme gets a new page, so that no run goes on under another theme's link. */
@Component({
  selector: 'app-rush-link-page',
  imports: [RushPage, WrongLink],
  template: `
    @if (problem(); as message) {
      <app-wrong-link [message]="message" />
    } @else {
      @for (each of [theme()]; track each) {
        <app-rush-page />
      }
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RushLinkPage {
  private readonly translator = inject(Translator);
  private readonly link = toSignal(inject(ActivatedRoute).queryParams.pipe(map(readRushTheme)), {
    requireSync: true,
  });

  protected readonly theme = computed(() => {
    const link = this.link();
    return 'value' in link ? link.value : undefined;
  });
  protected readonly problem = computed(() => {
    const link = this.link();
    return 'error' in link ? problemText(this.translator, link.error) : undefined;
  });

  constructor() {
    const { t } = this.translator;
    inject(PageTitle).follow(() => t(this.problem() ? 'link.title' : 'train.rush.title'));
  }
}
