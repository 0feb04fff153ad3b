import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, fromEvent, merge } from 'rxjs';

/** Takes a drop anywhere on the page, and says so while something is dragged over it. */
@Component({
  selector: 'app-drop-zone',
  template: `
    @if (depth() > 0) {
      <div class="drop">
        <p>{{ label() }}</p>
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
export class DropZone {
  readonly label = input.required<string>();
  /** What it takes, as `DataTransfer.types` names it. */
  readonly types = input<readonly string[]>(['Files']);
  readonly dropped = output<DataTransfer>();

  /** A drag enters the next element before it leaves the last, so the two are counted. */
  protected readonly depth = signal(0);

  constructor() {
    const document = inject(DOCUMENT);
    const events = ['dragenter', 'dragover', 'dragleave', 'drop'];
    merge(...events.map((type) => fromEvent<DragEvent>(document, type)))
      .pipe(
        filter(({ dataTransfer }) =>
          this.types().some((type) => dataTransfer?.types.includes(type)),
        ),
        takeUntilDestroyed(),
      )
      .subscribe((event) => this.follow(event));
  }

  private follow(event: DragEvent): void {
    event.preventDefault();
    if (event.type === 'dragenter') this.depth.update((depth) => depth + 1);
    if (event.type === 'dragleave') this.depth.update((depth) => Math.max(0, depth - 1));
    if (event.type !== 'drop' || !event.dataTransfer) return;
    this.depth.set(0);
    this.dropped.emit(event.dataTransfer);
  }
}
