import { Layout } from '../../engine/layout';
import { Random } from '../../engine/random';
import { Budget } from '../budget';
import { combine, drawCounts } from '../odds/combine';
import { fittedTilt, talliesOf } from '../odds/count';
import { findFrontier } from '../odds/frontier';
import { Knowledge, MINED } from '../odds/knowledge';
import { applyLocalRules } from '../odds/overlaps';
import { evenlyTilted, tiltFor } from '../odds/weights';

/**
 * One of the layouts that fit all that is known, each as likely as any other. It counts them as the
 * odds do, and then walks back through the counts. It adds what it proves to `known`.
 */
export function drawLayout(
  known: Knowledge,
  budget: Budget,
  random: Random,
): Layout | 'contradiction' | 'over-budget' {
  if (!applyLocalRules(known)) return 'contradiction';
  const { components, free } = findFrontier(known);
  const tallies = talliesOf(components, budget);
  if (typeof tallies === 'string') return tallies;

  let mines = known.minesLeft;
  let tilt = tiltFor(mines, known.unknown);
  let parts = tallies.map((tally) => tally.forward(evenlyTilted(tilt)));
  const combined = combine(parts, free.length, mines, tilt);
  if (!combined) return 'contradiction';
  if (!combined.isPrecise) {
    tilt = fittedTilt(tallies, free.length, mines);
    parts = tallies.map((tally) => tally.forward(evenlyTilted(tilt)));
  }

  const layout = known.status.map((status) => Number(status === MINED));
  const scatter = (among: readonly number[], count: number): void => {
    const cells = [...among];
    for (let laid = 0; laid < count; laid++) {
      const pick = laid + random(cells.length - laid);
      layout[cells[pick]] = 1;
      cells[pick] = cells[laid];
    }
    mines -= count;
  };
  drawCounts(parts, free.length, mines, tilt, random).forEach((extra, index) => {
    const tally = tallies[index];
    const counts = tally.draw(evenlyTilted(tilt), extra, random);
    counts.forEach((count, box) => scatter(tally.graph.boxes[box].cells, count));
  });
  scatter(free, mines);
  return layout;
}
