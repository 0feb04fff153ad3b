import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Translator } from '../../../i18n/translator';

@Component({
  selector: 'app-key-list',
  templateUrl: './key-list.html',
  styleUrl: './key-list.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeyList {
  protected readonly t = inject(Translator).t;
  protected readonly rows = computed(
    () =>
      [
        { keys: [this.t('replay.keys.space'), 'P'], does: 'toggle' },
        { keys: ['←', '→'], does: 'step' },
        { keys: [',', '.'], does: 'stepOnBoard' },
        { keys: ['Home', 'End'], does: 'ends' },
        { keys: ['N', 'Shift+N'], does: 'notable' },
        { keys: ['-', '+'], does: 'speed' },
      ] as const,
  );
}
