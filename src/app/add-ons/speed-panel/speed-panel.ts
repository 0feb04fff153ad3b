import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import tune from '@material-symbols/svg-400/rounded/tune.svg';
import { NO_VALUE } from '../../core/engine/statistics/figure-text';
import { GameStore } from '../../game';
import { formatSeconds } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import { Dialogs } from '../../ui/dialogs';
import { Icon } from '../../ui/icon';
import { BestTimes } from './best-times';
import { PANEL_FIGURES, PanelFigures } from './panel-figures';
import { Session } from './session';

const seconds = (ms?: number): string => (ms === undefined ? NO_VALUE : formatSeconds(ms));

/** The figures that the player has picked, and the session so far. */
@Component({
  selector: 'app-speed-panel',
  imports: [MatIconButton, Icon],
  providers: [BestTimes, PanelFigures],
  templateUrl: './speed-panel.html',
  styleUrl: './speed-panel.scss',
  host: { role: 'region', '[attr.aria-label]': 't("panel.title")', 'data-testid': 'speed-panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedPanel {
  readonly session = input.required<Session>();

  private readonly store = inject(GameStore);
  private readonly settings = inject(SettingsStore);
  private readonly dialogs = inject(Dialogs);
  private readonly figures = inject(PanelFigures);

  protected readonly t = inject(Translator).t;
  protected readonly tune = tune;
  protected readonly noValue = NO_VALUE;
  protected readonly heading = computed(() => {
    const status = this.store.status();
    return this.t(status === 'won' || status === 'lost' ? `panel.${status}` : 'panel.game');
  });
  /** Each value is its own signal, so that a click works out only the one that it changes. */
  protected readonly picked = computed(() =>
    PANEL_FIGURES.filter((name) => this.settings.panelFigures().includes(name)).map((name) => ({
      name,
      label: this.t(`figure.${name}`),
      value: computed(() => this.figures.text(name)),
    })),
  );
  protected readonly totals = computed(() => {
    const { begun, abandoned, won, bestMs, last5Ms, last12Ms } = this.session().totals();
    const totals = [
      ['begun', begun],
      ['abandoned', abandoned],
      ['won', won],
      ['best', seconds(bestMs)],
      ['last5', seconds(last5Ms)],
      ['last12', seconds(last12Ms)],
    ] as const;
    return totals.map(([name, value]) => ({ name, label: this.t(`session.${name}`), value }));
  });

  protected choose(): void {
    const dialog = import('./panel-dialog').then((module) => module.PanelDialog);
    void this.dialogs.open(dialog, {
      data: this.session(),
      width: '960px',
      maxWidth: 'calc(100vw - 16px)',
    });
  }
}
