import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** A Material Symbol, given as the text of its imported SVG file. */
@Component({
  selector: 'app-icon',
  template: `<svg viewBox="0 -960 960 960"><path [attr.d]="path()" /></svg>`,
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      width: 24px;
      height: 24px;
      vertical-align: top;
    }

    svg {
      width: 100%;
      height: 100%;
      fill: currentColor;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Icon {
  readonly svg = input.required<string>();

  protected readonly path = computed(() => / d="([^"]+)"/.exec(this.svg())?.[1]);
}
