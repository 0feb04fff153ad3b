import { COVERED, FLAG, QUESTION } from '../app/core/engine/cell';
import { scatterMines } from '../app/core/engine/deal';
import { neighbourTable } from '../app/core/engine/grid';
import { Layout, minesAround } from '../app/core/engine/layout';
import { BoardSpec } from '../app/core/engine/levels';
import { Random, seededRandom } from '../app/core/engine/random';
import { View } from '../app/core/solver/view';

const COVERS: Readonly<Record<string, number>> = { '.': COVERED, F: FLAG, '?': QUESTION };

/** A view drawn with a digit for an open cell, `.` for a covered one, `F` and `?` for marks. */
export function viewOf(drawing: readonly string[], mines: number): View {
  const cells = Uint8Array.from(drawing.join(''), (mark) => COVERS[mark] ?? Number(mark));
  return { rows: drawing.length, cols: drawing[0].length, mines, cells };
}

/** A random board with some of its safe cells open, and no cascade. The layout is its secret. */
export function randomView(
  spec: BoardSpec,
  seed: string,
  isShown: (cell: number, random: Random) => boolean,
): View & { readonly layout: Layout } {
  const random = seededRandom(seed);
  const table = neighbourTable(spec);
  const layout = scatterMines(spec, [...table.keys()], random);
  const cells = layout.map((mine, cell) =>
    !mine && isShown(cell, random) ? minesAround(layout, table, cell) : COVERED,
  );
  return { ...spec, cells, layout };
}
