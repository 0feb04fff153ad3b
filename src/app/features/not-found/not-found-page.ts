import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { map } from 'rxjs';
import { quote } from '../../links/read-link';
import { Translator } from '../../i18n/translator';
import { PageTitle } from '../../ui/page/page-title';
import { WrongLink } from '../../ui/page/wrong-link';

@Component({
  selector: 'app-not-found-page',
  imports: [WrongLink],
  template: `<app-wrong-link [message]="t('link.noPage', { path: path() })" />`,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NotFoundPage {
  protected readonly t = inject(Translator).t;
  protected readonly path = toSignal(
    inject(ActivatedRoute).url.pipe(
      map((parts) => quote(parts.map(({ path }) => `/${path}`).join(''))),
    ),
    { requireSync: true },
  );

  constructor() {
    inject(PageTitle).follow(() => this.t('link.title'));
  }
}
