// The marks that a cell may hold, drawn here as strokes on a square of 10 by 10, in their common
// forms. No program's art is used.
import { chunk } from 'es-toolkit';
import { COVERED, FLAG, isOpen } from '../engine/cell';
import { Shape, difference, shapeOf } from './shape';

/** A form is strokes apart by `/`, and a stroke is its points' x and y. `a` stands for 10. */
const FORMS: ReadonlyMap<number, readonly string[]> = new Map([
  [1, ['505a', '22606a', '22505a/1a9a', '11505a/1a9a', '23606a', '20606a', '13505a/0aaa']],
  [
    2,
    [
      '02114070919385160aaa',
      '0010809193070aaa',
      '00a0a5050aaa',
      '022080a2a3080aaa',
      '11307092941aaa',
    ],
  ],
  [
    3,
    [
      '0130709193754585a7a87a3a09',
      '0080a1a48535/85a6a98a0a',
      '00a0aa0a/25a5',
      '00a04484a6a87a3a09',
      '02215080938445/4585a7a87a3a08',
    ],
  ],
  [
    4,
    [
      '7a7007a7',
      '8a806007a7',
      '0006a6/828a',
      '0005a5/a0aa',
      '3006a6/808a',
      '7a7007a7/4aaa',
      '5017a7/747a',
    ],
  ],
  [5, ['9020144474a6a87a3a09', 'a0000585a6a98a0a', 'a00005a5aa0a', '9010153474a6a87a2a09']],
  [
    6,
    [
      '9160301205083a7aa8a6743406',
      '902001092a8aa9a68505',
      'a0000aaaa505',
      '703106083a7aa8a6743406',
    ],
  ],
  [7, ['00a03a', '00a0a3575a', '00a0aa', '0200a04a', '00a0654a']],
  [
    8,
    ['35131130709193753507083a7aa8a775', '2080a1a48525040120/2506092a8aa9a685', '00a0aa0a00/05a5'],
  ],
  // A question mark stands on a covered cell.
  [COVERED, ['12307092945657/5a5a', '02215080a2935557/5a5a']],
  [
    FLAG,
    [
      '7a70127570/61326462/3a9a',
      '2a20a32620/3183353263',
      '6860126560/513254/4888/1aaa/2999',
      '1a10a0a616/2191/2292/2393/2494/2595',
      '3a30923530/417244/0a7a',
      '1a10a083a616/2181/2272/2373/2474/2585',
      '8a80038680/7123757243',
    ],
  ],
]);

const SIDE = 28;
/** The last is for tiny marks only, whose strokes run together. */
const SIZES = [
  { width: 10, height: 17, weights: [1.1, 1.8, 2.5] },
  { width: 15, height: 17, weights: [1.1, 1.8, 2.5] },
  { width: 3, height: 7, weights: [1] },
];
const TINY = 0.42;

let shapes: ReadonlyMap<number, readonly Shape[]> | undefined;

/** How unlike each `CellCode`'s nearest form a shape is. */
export function differencesFromModels(shape: Shape): Map<number, number> {
  shapes ??= new Map([...FORMS].map(([code, forms]) => [code, forms.flatMap(shapesOf)]));
  const suits = ({ height }: Shape): boolean => height > TINY || shape.height <= TINY;
  return new Map(
    [...shapes].map(([code, models]) => [
      code,
      Math.min(...models.filter(suits).map((model) => difference(shape, model))),
    ]),
  );
}

/** Whether a shape is clearly one of the digits. */
export const isDigit = (shape: Shape): boolean =>
  [...differencesFromModels(shape)].some(([code, unlike]) => isOpen(code) && unlike < 0.15);

function shapesOf(form: string): Shape[] {
  return SIZES.flatMap(({ width, height, weights }) =>
    weights.flatMap((weight) => shapeOf(draw(form, width, height, weight), SIDE) ?? []),
  );
}

function draw(form: string, width: number, height: number, weight: number): Float32Array {
  const ink = new Float32Array(SIDE * SIDE);
  for (const stroke of form.split('/')) {
    const points = chunk([...stroke], 2).map(([x, y]) => [
      (SIDE - width) / 2 + (parseInt(x, 11) * width) / 10,
      (SIDE - height) / 2 + (parseInt(y, 11) * height) / 10,
    ]);
    points.slice(1).forEach((to, index) => drawLine(ink, points[index], to, weight));
  }
  return ink;
}

function drawLine(ink: Float32Array, [x0, y0]: number[], [x1, y1]: number[], weight: number): void {
  const [dx, dy] = [x1 - x0, y1 - y0];
  for (let y = Math.floor(Math.min(y0, y1) - 3); y <= Math.max(y0, y1) + 3; y++) {
    for (let x = Math.floor(Math.min(x0, x1) - 3); x <= Math.max(x0, x1) + 3; x++) {
      const along = Math.min(
        1,
        Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1)),
      );
      const away = Math.sqrt((x0 + along * dx - x) ** 2 + (y0 + along * dy - y) ** 2);
      ink[y * SIDE + x] = Math.max(ink[y * SIDE + x], Math.min(1, weight + 0.5 - away));
    }
  }
}
