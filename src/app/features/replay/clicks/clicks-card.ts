import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  untracked,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatRadioModule } from '@angular/material/radio';
import { countBy } from 'es-toolkit';
import { Announcer } from '../../../add-ons/speech/announcer';
import { Translator } from '../../../i18n/translator';
import { ReplaySource } from '../replay';
import { ReplayControls } from '../replay-controls';
import { ClicksStore } from './clicks-store';
import { MarkIcon } from './mark-icon';
import { SolutionPlayer } from './solution-player';

const WASTE_KINDS = ['chord', 'open', 'mark', 'unused-flag'] as const;
const MOVE_KINDS = ['open', 'mark', 'chord'] as const;

/** The fewest clicks against the game's own, what the board shows, and the key to its marks. */
@Component({
  selector: 'app-clicks-card',
  imports: [MarkIcon, MatButton, MatRadioModule],
  templateUrl: './clicks-card.html',
  styleUrl: './clicks-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClicksCard {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(ClicksStore);
  protected readonly player = inject(SolutionPlayer);
  protected readonly controls = inject(ReplayControls);
  protected readonly statistics = inject(ReplaySource).replay().statistics;

  protected readonly lead = computed(() => {
    const shortest = this.store.shortest();
    if (!shortest) return undefined;
    return this.t(shortest.isProven ? 'clicks.proven' : 'clicks.found', { count: shortest.clicks });
  });
  protected readonly waste = computed(() => {
    const all = this.store.waste();
    if (!all) return [];
    const counts: Partial<Record<string, number>> = countBy(all, ({ waste }) => waste);
    return WASTE_KINDS.map((kind) => ({ kind, count: counts[kind] ?? 0 }));
  });
  protected readonly moves = computed(() => {
    const counts: Partial<Record<string, number>> = countBy(
      this.player.solution()?.moves ?? [],
      ({ kind }) => kind,
    );
    return MOVE_KINDS.map((kind) => ({ kind, count: counts[kind] ?? 0 }));
  });

  constructor() {
    const announcer = inject(Announcer);
    // Once, when the search is over, and not at each improvement.
    const finalLead = computed(() => this.store.projection() && this.lead());
    effect(() => {
      const lead = finalLead();
      if (lead) untracked(() => announcer.say(() => [lead]));
    });
  }
}
