import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { keysOf } from '../../../core/input/keys';
import { Translator } from '../../../i18n/translator';

@Component({
  selector: 'app-key-list',
  templateUrl: './key-list.html',
  styleUrl: './key-list.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeyList {
  protected readonly t = inject(Translator).t;
  protected readonly rows = computed(() => {
    const [[, ...toggle], [left, comma, right, period]] = [
      keysOf('replay', 'toggle'),
      keysOf('replay', 'back', 'forward'),
    ];
    return [
      { keys: [this.t('replay.keys.space'), ...toggle], does: 'toggle' },
      { keys: [left, right], does: 'step' },
      { keys: [comma, period], does: 'stepOnBoard' },
      { keys: keysOf('replay', 'start', 'end'), does: 'ends' },
      { keys: keysOf('replay', 'next-notable', 'previous-notable'), does: 'notable' },
      { keys: keysOf('replay', 'next-waste', 'previous-waste'), does: 'waste' },
      { keys: keysOf('replay', 'slower', 'faster'), does: 'speed' },
    ] as const;
  });
}
