import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { COVERED } from '../../core/engine/cell';
import type { Fact } from '../../core/solver/proof/proof';
import type { Slide } from '../../core/solver/proof/slides';
import type { View } from '../../core/solver/view';
import { UNIT, fillOf, middleOf, outlineOf, viewBoxOf } from '../cell-shapes';
import { DrawnSize, screenSize } from '../turn';

/** How far inside its cells each clue's line runs, so that two along one edge both show. */
const INSETS = [1, 3.2, 1, 3.2];

/** Which colour and kind of line the clue at this place in a slide has. */
export const inkOf = (index: number): number => index % INSETS.length;

export const cellsOf = ({ clues, known, found }: Slide): number[] => [
  ...clues.flatMap(({ cell, touches }) => [cell, ...touches]),
  ...[...known, ...found].map(({ cell }) => cell),
];

/** One slide of a proof, drawn over the grid. The rest of the board fades. */
@Component({
  selector: 'app-proof-drawing',
  templateUrl: './proof-drawing.html',
  styleUrl: './proof-drawing.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProofDrawing {
  readonly slide = input.required<Slide>();
  readonly position = input.required<View>();
  readonly size = input.required<DrawnSize>();

  protected readonly viewBox = computed(() => viewBoxOf(this.size()));
  protected readonly veil = computed(() => {
    const [size, slide] = [this.size(), this.slide()];
    if (slide.wholeBoard) return '';
    const holes = fillOf(size, [slide.proof.cell, ...cellsOf(slide)]);
    const { rows, cols } = screenSize(size);
    return `M0 0H${cols * UNIT}V${rows * UNIT}H0z${holes}`;
  });
  protected readonly shaded = computed(() => fillOf(this.size(), this.slide().shaded));
  protected readonly clues = computed(() =>
    this.slide().clues.map((clue, index) => ({
      ...clue,
      ink: inkOf(index),
      at: middleOf(this.size(), clue.cell),
      outline: outlineOf(this.size(), clue.touches, INSETS[inkOf(index)]),
    })),
  );
  protected readonly marks = computed(() => {
    const { known, found, proof } = this.slide();
    const isMarked = [...known, ...found].some(({ cell }) => cell === proof.cell);
    return [
      ...known.map((fact) => this.mark(fact, 'known')),
      ...found.map((fact) => this.mark(fact, 'found')),
      ...(isMarked ? [] : [this.mark({ ...proof, supposed: false }, 'goal')]),
    ];
  });

  private mark(
    { cell, isMine, supposed }: Fact,
    role: 'known' | 'found' | 'goal',
  ): { id: string; at: string; kind: string; role: string; supposed: boolean } {
    // The player's own flag stays in sight.
    const aside = this.position().cells[cell] === COVERED ? '' : ' translate(4.5 4.5) scale(.72)';
    const at = middleOf(this.size(), cell) + aside;
    return { id: `${cell} ${role}`, at, kind: isMine ? 'mine' : 'safe', role, supposed };
  }
}
