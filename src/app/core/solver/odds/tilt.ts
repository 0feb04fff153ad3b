/**
 * Without the mine total, components are independent. A tilt can stand in for the total: weigh each
 * mine so that the board is expected to hold the right number.
 */
import { Group } from './frontier';
import { Graph } from './graph';
import { Tally } from './tally';
import { BoxWeights, evenlyTilted } from './weights';

/** The risks in one component under a tilt, whatever the mine total. */
export type Model = (tilt: number) => Group[];

const MAX_TILT = 1e4;
const BISECTIONS = 12;

/** A risk of 0 or 1 from this model is a proof. */
export function graphModel(
  graph: Graph,
  weightsAt: (tilt: number) => BoxWeights = evenlyTilted,
): Model {
  const tally = new Tally(graph, 0);
  return (tilt) => {
    const weights = weightsAt(tilt);
    tally.forward(weights);
    return tally.backward(weights, [1]);
  };
}

export const freeRisk = (tilt: number): number => tilt / (1 + tilt);

/** The tilt under which the components and `free` other cells are expected to hold `mines`. */
export function fitTilt(models: readonly Model[], free: number, mines: number): number {
  let low = 1 / MAX_TILT;
  let high = MAX_TILT;
  for (let round = 0; round < BISECTIONS; round++) {
    const tilt = Math.sqrt(low * high);
    let expected = free * freeRisk(tilt);
    for (const model of models) {
      for (const { cells, risk } of model(tilt)) expected += cells.length * risk;
    }
    if (expected < mines) low = tilt;
    else high = tilt;
  }
  return Math.sqrt(low * high);
}
