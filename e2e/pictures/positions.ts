import { apply } from '../../src/app/core/engine/apply';
import { isOpen } from '../../src/app/core/engine/cell';
import { deal } from '../../src/app/core/engine/deal';
import { neighbours } from '../../src/app/core/engine/grid';
import { BoardSpec } from '../../src/app/core/engine/levels';
import { Position, startPosition } from '../../src/app/core/engine/position';
import { Random } from '../../src/app/core/engine/random';

/** A game some way in, with flags on none, some or most of the mines beside its numbers. */
export function midGame(
  spec: BoardSpec,
  random: Random,
): { position: Position; clicks: [kind: 'open' | 'mark', cell: number][] } {
  const first = random(spec.rows * spec.cols);
  const layout = deal(spec, 'opening', first, random);
  let position = startPosition({ ...spec, questionMarks: false }, layout);
  const clicks: ['open' | 'mark', number][] = [];
  const click = (kind: 'open' | 'mark', cell: number): void => {
    const next = apply(position, { kind, cell });
    if (next.status !== 'playing') return;
    position = next;
    clicks.push([kind, cell]);
  };
  const frontier = (): number[] =>
    [...layout.keys()].filter(
      (cell) =>
        !isOpen(position.cells[cell]) &&
        neighbours(spec, cell).some((near) => isOpen(position.cells[near])),
    );
  click('open', first);
  for (let rounds = 1 + random(6); rounds--;) {
    for (const cell of frontier()) if (!layout[cell] && random(2)) click('open', cell);
  }
  const flagShare = [0, 50, 90][random(3)];
  for (const cell of frontier()) if (layout[cell] && random(100) < flagShare) click('mark', cell);
  return { position, clicks };
}
