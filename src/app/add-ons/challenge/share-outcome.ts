import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TextKey } from '../../i18n/scopes';
import { Translator } from '../../i18n/translator';
import { Message, openShareSheet } from '../../platform/share';
import { SettingsStore } from '../../settings/settings-store';
import { untilChange } from '../../ui/signals';
import { Announcer } from '../speech/announcer';

export interface Shared extends Message {
  /** What the clipboard gets, and the words that say so. */
  readonly copy: string;
  readonly copied: TextKey;
}

/** Shares a message and says how that went. Whatever the share sheet did, it offers to copy. */
@Component({
  selector: 'app-share-outcome',
  imports: [MatButton],
  template: `
    @if (notice(); as notice) {
      <p>{{ t(notice) }}</p>
    }
    @if (uncopied(); as text) {
      <textarea
        #box
        readonly
        rows="3"
        [attr.aria-label]="t('after.copyByHand')"
        [value]="text"
        (focus)="box.select()"
      ></textarea>
    }
    @if (offered(); as shared) {
      <button matButton (click)="copy(shared)">{{ t('after.copyInstead') }}</button>
    }
  `,
  styles: `
    // Above the row, which grows upwards, so that no button moves from under the pointer.
    :host {
      display: grid;
      order: -1;
      gap: 4px;
      width: 100%;
      margin: 0 8px;
    }

    :host(:empty) {
      display: none;
    }

    p {
      margin: 0;
      color: var(--mat-sys-on-surface-variant);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareOutcome {
  private readonly name = inject(SettingsStore).lastName;
  private readonly announcer = inject(Announcer);
  private readonly clipboard = inject(Clipboard);

  protected readonly t = inject(Translator).t;
  // What was shared has the old name.
  protected readonly notice = untilChange<TextKey>(this.name);
  protected readonly uncopied = untilChange<string>(this.name);
  protected readonly offered = untilChange<Shared>(this.name);

  async share(shared: Shared): Promise<void> {
    if (await openShareSheet(shared)) this.offered.set(shared);
    else this.copy(shared);
  }

  tell(notice: TextKey): void {
    this.notice.set(notice);
    this.announcer.say(({ t }) => [t(notice)]);
  }

  protected copy({ copy, copied }: Shared): void {
    const isCopied = this.clipboard.copy(copy);
    this.uncopied.set(isCopied ? undefined : copy);
    this.tell(isCopied ? copied : 'after.copyByHand');
  }
}

/** A result whose words matter as much as its link, so both are copied. */
export function sharedReport(text: string, url: string): Shared {
  return { text, url, copy: `${text}\n${url}`, copied: 'after.copied' };
}
