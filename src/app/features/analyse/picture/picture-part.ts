import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Signal,
  afterRenderEffect,
  computed,
  effect,
  input,
  signal,
  viewChild,
} from '@angular/core';
import type { Area } from '../../../core/picture/pixels';

/** Sharp on a dense screen, and far less memory than a photo's own size. */
const MAX_CANVAS_SIDE = 1600;

/** Decodes the file, and frees its pixels when it changes or the caller is destroyed. */
export function bitmapOf(file: () => Blob | undefined): Signal<ImageBitmap | undefined> {
  const [source, bitmap] = [computed(file), signal<ImageBitmap | undefined>(undefined)];
  effect((onCleanup) => {
    const blob = source();
    if (!blob) return;
    let isWanted = true;
    createImageBitmap(blob).then(
      (decoded) => (isWanted ? bitmap.set(decoded) : decoded.close()),
      // The file has gone since it was read. Its reading still stands.
      () => undefined,
    );
    onCleanup(() => {
      isWanted = false;
      bitmap()?.close();
      bitmap.set(undefined);
    });
  });
  return bitmap;
}

/** Shows an area of a picture, under its content. A canvas, since the page's policy bars `blob:`. */
@Component({
  selector: 'app-picture-part',
  template: '<canvas #canvas aria-hidden="true"></canvas><ng-content />',
  styles: `
    :host {
      position: relative;
      display: block;
      background: white;
    }

    canvas {
      position: absolute;
      width: 100%;
      height: 100%;
    }
  `,
  host: { '[style.aspect-ratio]': 'ratio()', '[style.--ratio]': 'ratio()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PicturePart {
  readonly bitmap = input.required<ImageBitmap | undefined>();
  readonly area = input.required<Area>();

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');

  protected readonly ratio = computed(() => {
    const { left, top, right, bottom } = this.area();
    return (right - left) / (bottom - top);
  });

  constructor() {
    afterRenderEffect(() => {
      const [canvas, bitmap] = [this.canvas().nativeElement, this.bitmap()];
      const { left, top, right, bottom } = this.area();
      const scale = Math.min(1, MAX_CANVAS_SIDE / Math.max(right - left, bottom - top));
      canvas.width = Math.ceil((right - left) * scale);
      canvas.height = Math.ceil((bottom - top) * scale);
      if (!bitmap) return;
      const [width, height] = [bitmap.width * scale, bitmap.height * scale];
      canvas.getContext('2d')?.drawImage(bitmap, -left * scale, -top * scale, width, height);
    });
  }
}
