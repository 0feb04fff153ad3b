import { ChangeDetectionStrategy, Component, inject, resource } from '@angular/core';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import { Session } from './session';
import { SpeedPanel } from './speed-panel';

/** Loads the panel once it is asked for. The session is counted even before that. */
@Component({
  selector: 'app-speed-corner',
  imports: [SpeedPanel],
  providers: [Session],
  template: `
    @if (texts.hasValue()) {
      @defer (on immediate) {
        <app-speed-panel [session]="session" />
      }
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedCorner {
  private readonly settings = inject(SettingsStore);
  private readonly translator = inject(Translator);

  protected readonly session = inject(Session);
  protected readonly texts = resource({
    params: () => this.settings.speedPanel() || undefined,
    loader: () => this.translator.load('speed').then(() => true),
  });
}
