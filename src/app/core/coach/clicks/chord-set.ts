import { ChainCounter } from './chains';
import { ClickModel } from './click-model';

/** A set of chords that keeps its cost up to date. A change looks only at the cells around it. */
export class ChordSet {
  private cost: number;
  /** For each node of the model's links. All but the chords are always there. */
  private readonly present: Uint8Array;
  /** By cell, the chords that need this mine flagged or that open this lone number. */
  private readonly uses: Uint8Array;
  private readonly chains: ChainCounter;

  /** Starts with a chord on each of `cells` where one could open something. */
  constructor(
    readonly model: ClickModel,
    cells: Iterable<number> = [],
  ) {
    this.cost = model.pieces + model.wrongFlags;
    this.present = new Uint8Array(model.links.length).fill(1, model.cells.length);
    this.uses = new Uint8Array(model.flagCosts.length);
    this.chains = new ChainCounter(model.links, this.present);
    const wanted = new Set(cells);
    model.cells.forEach((cell, chord) => {
      if (wanted.has(cell)) this.toggle(chord);
    });
  }

  get clicks(): number {
    return this.cost;
  }

  has(chord: number): boolean {
    return this.present[chord] === 1;
  }

  cells(): number[] {
    return this.model.cells.filter((_, chord) => this.has(chord));
  }

  /** Adds the chord or takes it away, unless that would cost more than `limit` further clicks. */
  toggle(chord: number, limit = Infinity): void {
    const { model, uses, present } = this;
    const [mines, lone, links] = [model.mines[chord], model.lone[chord], model.links[chord]];
    const had = present[chord];
    const sign = had ? -1 : 1;
    // What the chord costs, as if it were a chain of its own.
    let price = 2;
    for (let i = 0; i < mines.length; i++) {
      if (uses[mines[i]] === had) price += model.flagCosts[mines[i]];
    }
    for (let i = 0; i < lone.length; i++) if (uses[lone[i]] === had) price--;
    let linked = 0;
    for (let i = 0; i < links.length; i++) linked += present[links[i]];
    // Most changes are too dear however the chains run, which saves following them.
    if (sign * (price - (had ? Math.min(linked, 1) : linked)) > limit) return;
    const change = sign * (price - (linked > 1 ? this.chains.around(chord) : linked));
    if (change > limit) return;
    this.cost += change;
    present[chord] += sign;
    for (let i = 0; i < mines.length; i++) uses[mines[i]] += sign;
    for (let i = 0; i < lone.length; i++) uses[lone[i]] += sign;
  }
}
