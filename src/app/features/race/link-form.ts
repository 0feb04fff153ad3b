import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { Router, RouterLink } from '@angular/router';
import { ChallengeError } from '../../core/formats/challenge/challenge';
import { linkErrorText, readRival } from '../../add-ons/challenge/read-rival';
import { Translator } from '../../i18n/translator';
import { ImeSafe } from '../../ui/ime-safe';
import { MessagePage } from '../../ui/page/message-page';

/** Takes a pasted challenge from any host, and says what is wrong with one. */
@Component({
  selector: 'app-link-form',
  imports: [ImeSafe, MatButton, MatInputModule, MessagePage, RouterLink],
  template: `
    <app-message-page
      [mood]="error() ? 'sad' : 'smile'"
      [heading]="t(linkError() ? 'link.title' : 'race.heading')"
    >
      @if (message(); as message) {
        <div role="alert">{{ message }}</div>
      } @else {
        <div>{{ t('race.intro') }}</div>
      }
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <mat-label>{{ t('race.paste') }}</mat-label>
        <input
          #link
          matInput
          appImeSafe
          inputmode="url"
          enterkeyhint="go"
          autocomplete="off"
          spellcheck="false"
          (entered)="open(link.value)"
        />
      </mat-form-field>
      <button matButton="filled" (click)="open(link.value)">{{ t('race.go') }}</button>
      <a matButton routerLink="/">{{ t('link.play') }}</a>
    </app-message-page>
  `,
  styles: `
    :host {
      display: contents;
    }

    mat-form-field {
      width: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LinkForm {
  /** What is wrong with the page's own address. */
  readonly linkError = input<ChallengeError>();

  protected readonly t = inject(Translator).t;
  protected readonly error = linkedSignal(this.linkError);
  protected readonly message = computed(() => {
    const error = this.error();
    return error && linkErrorText(this.t, error);
  });

  private readonly router = inject(Router);

  protected open(text: string): void {
    const read = readRival(text);
    if ('error' in read) return this.error.set(read.error);
    void this.router.navigate([], { fragment: read.value.data, queryParamsHandling: 'preserve' });
  }
}
