/** A node with more links than this is searched last, and so hardly ever. */
const HUB_LINKS = 48;
/** A chord has eight neighbours, and a link to what is open. */
const MAX_SEARCHES = 9;

/**
 * Counts the chains that meet at a chord. A search spreads from each of its neighbours at once, and
 * two that meet become one. It ends when only one can go on, so the longest chain is never walked.
 */
export class ChainCounter {
  private readonly visits: Int32Array;
  private readonly searchOf: Uint8Array;
  private readonly queue: Int32Array;
  private readonly hubs: Int32Array;
  private readonly joinedTo = new Uint8Array(MAX_SEARCHES);
  private readonly waiting = new Int32Array(MAX_SEARCHES);
  private visit = 0;
  private queued = 0;
  private hubCount = 0;

  /** `present` says which nodes are part of the solution, and may change between counts. */
  constructor(
    private readonly links: readonly (readonly number[])[],
    private readonly present: Uint8Array,
  ) {
    this.visits = new Int32Array(links.length);
    this.searchOf = new Uint8Array(links.length);
    this.queue = new Int32Array(links.length);
    this.hubs = new Int32Array(links.length);
  }

  /** How many separate chains the chord's neighbours are in without it. */
  around(chord: number): number {
    const { links, present, visits, joinedTo, waiting } = this;
    this.visit++;
    this.queued = this.hubCount = 0;
    let chains = 0;
    for (const node of links[chord]) {
      if (!present[node]) continue;
      joinedTo[chains] = chains;
      waiting[chains] = 0;
      this.reach(node, chains++);
    }
    for (let running = chains, next = 0; running > 1;) {
      const node = next < this.queued ? this.queue[next++] : this.hubs[--this.hubCount];
      const search = this.searchAt(node);
      for (const near of links[node]) {
        if (!present[near] || near === chord) continue;
        if (visits[near] !== this.visit) this.reach(near, search);
        const other = this.searchAt(near);
        if (other === search) continue;
        joinedTo[other] = search;
        waiting[search] += waiting[other];
        chains--;
        running--;
      }
      if (--waiting[search] === 0) running--;
    }
    return chains;
  }

  private reach(node: number, search: number): void {
    this.visits[node] = this.visit;
    this.searchOf[node] = search;
    this.waiting[search]++;
    if (this.links[node].length > HUB_LINKS) this.hubs[this.hubCount++] = node;
    else this.queue[this.queued++] = node;
  }

  private searchAt(node: number): number {
    let search = this.searchOf[node];
    while (this.joinedTo[search] !== search) search = this.joinedTo[search];
    return search;
  }
}
