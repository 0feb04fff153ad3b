import { Clipboard } from '@angular/cdk/clipboard';
import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { PositionTextError } from '../../core/formats/position/drawing';
import { writeMineText } from '../../core/formats/position/mine-text';
import {
  MAX_TEXT_LENGTH,
  holdsPosition,
  readPositionText,
} from '../../core/formats/position/position-text';
import { Translator } from '../../i18n/translator';
import { DropZone } from '../../ui/drop-zone';
import { untilChange } from '../../ui/signals';
import { isPicture } from '../../workers/picture-file';
import { PictureImport } from './picture/picture-import';
import { PositionEditor } from './position-editor';

/** UTF-16 takes two bytes a character, and no encoding more than four. */
const MAX_FILE_BYTES = 4 * MAX_TEXT_LENGTH;

type Outcome =
  | { readonly error: PositionTextError | { readonly cause: 'unreadable' } }
  | { readonly done: 'loaded' | 'copied' | 'notCopied' | 'needsTotal' };

/** Takes a position's text or picture, picked here or pasted or dropped anywhere. Gives out its text. */
@Component({
  selector: 'app-mine-text-box',
  imports: [DropZone, MatButton],
  template: `
    <label>
      {{ t('analyse.text.label') }}
      <textarea
        #box
        rows="2"
        spellcheck="false"
        autocapitalize="off"
        [placeholder]="t('analyse.text.placeholder')"
        [value]="text()"
        (input)="onInput(box.value, $event)"
        (paste)="onPasteInBox($event)"
      ></textarea>
    </label>
    @if (refusal(); as refusal) {
      <p #alert role="alert">{{ refusal }}</p>
    }
    <p role="status">{{ status() }}</p>
    <div>
      @if (text()) {
        <button matButton (click)="load(text())">{{ t('analyse.text.load') }}</button>
      }
      <button matButton (click)="browse()">{{ t('analyse.text.open') }}</button>
      <button matButton (click)="copy()">{{ t('analyse.text.copy') }}</button>
    </div>
    <input #picker type="file" hidden (change)="pick(picker)" />
    <app-drop-zone
      [label]="t('analyse.text.drop')"
      [types]="['Files', 'text/plain']"
      (dropped)="take($event)"
    />
  `,
  styleUrl: './mine-text-box.scss',
  host: { '(document:paste)': 'onPaste($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MineTextBox {
  readonly loaded = output();

  private readonly translator = inject(Translator);
  private readonly editor = inject(PositionEditor);
  private readonly pictures = inject(PictureImport);
  private readonly clipboard = inject(Clipboard);
  private readonly alert = viewChild<ElementRef<HTMLElement>>('alert');
  private readonly picker = viewChild.required<ElementRef<HTMLInputElement>>('picker');
  /** Of the last load or copy, until the position changes. */
  private readonly outcome = untilChange<Outcome>(this.editor.view);

  protected readonly t = this.translator.t;
  protected readonly text = signal('');
  protected readonly refusal = computed(() => {
    const outcome = this.outcome();
    if (!outcome || !('error' in outcome)) return undefined;
    const { error } = outcome;
    return this.translator.join([
      this.t('analyse.text.refused'),
      this.t(`analyse.refusal.${error.cause}`, { ...error }),
    ]);
  });
  protected readonly status = computed(() => {
    const outcome = this.outcome();
    return outcome && 'done' in outcome ? this.t(`analyse.text.${outcome.done}`) : '';
  });

  constructor() {
    // A paste or a drop may come while this box is out of sight.
    afterRenderEffect(() => this.alert()?.nativeElement.scrollIntoView({ block: 'nearest' }));
  }

  /** Opens the system's file picker, which on a phone offers the photos. */
  browse(): void {
    this.picker().nativeElement.click();
  }

  /** Text that is still being typed isn't wrong yet. */
  protected onInput(text: string, event: Event): void {
    this.text.set(text);
    const isPasted = (event as InputEvent).inputType === 'insertFromPaste';
    if (isPasted || 'value' in readPositionText(text)) this.load(text);
    else this.outcome.set(undefined);
  }

  /** A whole position takes the place of what the box held. Anything less is an edit. */
  protected onPasteInBox(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!holdsPosition(text)) return;
    event.preventDefault();
    this.text.set(text);
    this.load(text);
  }

  protected onPaste(event: ClipboardEvent): void {
    const { target, clipboardData } = event;
    const isInField =
      target instanceof Element && target.matches('textarea, input:not([type=radio])');
    // Text belongs to the field that it is pasted into, but a field has no use for a picture.
    const isFileAlone = clipboardData?.files.length && !clipboardData.getData('text/plain');
    if (clipboardData && (!isInField || isFileAlone)) this.take(clipboardData);
  }

  protected take(data: DataTransfer): void {
    if (data.files.length) void this.open(data.files[0]);
    else this.load(data.getData('text/plain'));
  }

  protected pick(picker: HTMLInputElement): void {
    if (picker.files?.length) void this.open(picker.files[0]);
    // Or choosing the same file again would not count as a change.
    picker.value = '';
  }

  protected load(text: string): void {
    const read = readPositionText(text);
    if ('error' in read) return this.outcome.set(read);
    this.pictures.cancel();
    this.editor.replace({ view: read.value });
    this.outcome.set({ done: 'loaded' });
    this.loaded.emit();
  }

  protected copy(): void {
    if (this.editor.total() === 'unknown') return this.outcome.set({ done: 'needsTotal' });
    const text = writeMineText(this.editor.view());
    const isCopied = this.clipboard.copy(text);
    if (!isCopied) this.text.set(text);
    this.outcome.set({ done: isCopied ? 'copied' : 'notCopied' });
  }

  private async open(file: File): Promise<void> {
    if (await isPicture(file)) {
      this.outcome.set(undefined);
      return this.pictures.read(file);
    }
    if (file.size > MAX_FILE_BYTES) {
      return this.outcome.set({ error: { cause: 'too-long', limit: MAX_TEXT_LENGTH } });
    }
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (bytes) this.load(legacyHookDecode(new Uint8Array(bytes)));
    else this.outcome.set({ error: { cause: 'unreadable' } });
  }
}
