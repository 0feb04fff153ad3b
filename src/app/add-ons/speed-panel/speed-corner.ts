import { ChangeDetectionStrategy, Component, inject, resource } from '@angular/core';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import { Sitting } from './session';
import { SpeedPanel } from './speed-panel';

/** Loads the panel once it is asked for. The sitting is counted even before that. */
@Component({
  selector: 'app-speed-corner',
  imports: [SpeedPanel],
  providers: [Sitting],
  template: `
    @if (texts.hasValue()) {
      @defer (on immediate) {
        <app-speed-panel [sitting]="sitting" />
      }
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedCorner {
  private readonly settings = inject(SettingsStore);
  private readonly translator = inject(Translator);

  protected readonly sitting = inject(Sitting);
  protected readonly texts = resource({
    params: () => this.settings.speedPanel() || undefined,
    loader: () => this.translator.load('speed').then(() => true),
  });
}
