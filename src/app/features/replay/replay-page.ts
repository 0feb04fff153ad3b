import { ChangeDetectionStrategy, Component, DOCUMENT, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterOutlet } from '@angular/router';
import { filter, fromEvent, merge } from 'rxjs';
import { Translator } from '../../i18n/translator';
import { FileOpener } from './files/file-opener';

/** What `/replay` and `/replay/ID` share: files can be dropped anywhere on either. */
@Component({
  selector: 'app-replay-page',
  imports: [RouterOutlet],
  providers: [FileOpener],
  template: `
    <router-outlet />
    @if (depth() > 0) {
      <div class="drop">
        <p>{{ t('files.drop') }}</p>
      </div>
    }
  `,
  styles: `
    @use 'theme';

    :host {
      display: contents;
    }

    .drop {
      position: fixed;
      z-index: 10;
      inset: 8px;
      display: grid;
      place-items: center;
      border: 3px dashed var(--mat-sys-primary);
      border-radius: 20px;
      @include theme.wash(var(--mat-sys-surface), 85%, var(--mat-sys-surface));
      font: var(--mat-sys-headline-medium);
      pointer-events: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayPage {
  protected readonly t = inject(Translator).t;
  /** A drag enters the next element before it leaves the last, so the two are counted. */
  protected readonly depth = signal(0);

  private readonly opener = inject(FileOpener);

  constructor() {
    const document = inject(DOCUMENT);
    const types = ['dragenter', 'dragover', 'dragleave', 'drop'];
    merge(...types.map((type) => fromEvent<DragEvent>(document, type)))
      .pipe(
        filter(({ dataTransfer }) => dataTransfer?.types.includes('Files') === true),
        takeUntilDestroyed(),
      )
      .subscribe((event) => this.follow(event));
  }

  private follow(event: DragEvent): void {
    event.preventDefault();
    if (event.type === 'dragenter') this.depth.update((depth) => depth + 1);
    if (event.type === 'dragleave') this.depth.update((depth) => Math.max(0, depth - 1));
    if (event.type !== 'drop') return;
    this.depth.set(0);
    void this.opener.open(event.dataTransfer?.files);
  }
}
