import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  ViewEncapsulation,
  inject,
} from '@angular/core';

/** Brings the Classic skin's styles, which apply under `data-theme="classic"`. It shows nothing. */
@Component({
  selector: 'app-classic-skin',
  template: '',
  styleUrl: './classic-skin.scss',
  host: { '(window:resize)': 'measurePixels()' },
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassicSkin {
  private readonly page = inject(DOCUMENT).documentElement;

  constructor() {
    this.measurePixels();
  }

  /** At 125% or 150%, a pixel of the art must still cover a whole number of the screen's. */
  protected measurePixels(): void {
    const whole = (pixels: number): string =>
      `${Math.max(1, Math.floor(pixels * devicePixelRatio)) / devicePixelRatio}px`;
    this.page.style.setProperty('--single-pixel', whole(1));
    this.page.style.setProperty('--double-pixel', whole(2));
  }
}
