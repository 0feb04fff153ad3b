import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { Translator } from '../../i18n/translator';
import { VerdictIcon } from '../../ui/verdict-icon';
import { LossCoach } from './loss-coach';
import { hadBetterGuess, verdictWords } from './verdict-words';
import { guessRuleOf } from '../../core/variants/mode-table';
import { GameStore } from '../../game';

/** Bad luck or avoidable, with the ways to the proof and the lesson. It keeps its room meanwhile. */
@Component({
  selector: 'app-loss-verdict',
  imports: [MatButton, RouterLink, VerdictIcon],
  template: `
    @if (shown(); as shown) {
      <div data-testid="verdict" [attr.data-verdict]="shown.verdict">
        <p class="title"><app-verdict-icon [kind]="shown.verdict" />{{ shown.title }}</p>
        &ngsp;
        <p>{{ shown.text }}</p>
        @if (shown.lesson || shown.look) {
          <div class="ways">
            @if (shown.look) {
              <button matButton="outlined" (click)="study()">{{ t(shown.look) }}</button>
            }
            @if (shown.lesson) {
              <a matButton [routerLink]="['/learn', shown.lesson]">{{ t('verdict.lesson') }}</a>
            }
          </div>
        }
      </div>
    } @else if (coach.failed()) {
      <p>{{ t('coach.failed') }}</p>
    }
  `,
  styleUrl: './loss-verdict.scss',
  host: { '[attr.aria-busy]': '!shown() && !coach.failed()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LossVerdict {
  /** The board now shows the position before the loss. */
  readonly studying = output();

  private readonly store = inject(GameStore);

  protected readonly t = inject(Translator).t;
  protected readonly coach = inject(LossCoach);
  protected readonly shown = computed(() => {
    const report = this.coach.report();
    if (!report) return undefined;
    const hasSafest = hadBetterGuess(report) && report.safest !== undefined;
    const safest = hasSafest ? ('verdict.showSafest' as const) : undefined;
    const proof = report.theme ? ('verdict.showWhy' as const) : ('verdict.showSafe' as const);
    const look = report.proof ? proof : safest;
    return {
      ...verdictWords(this.t, report, guessRuleOf(this.store.rules())),
      verdict: report.verdict,
      look,
    };
  });

  protected study(): void {
    this.coach.study(true);
    this.studying.emit();
  }
}
