const EMPTY = -1;
/** More memory than this is let go before the next graph. */
const MAX_KEPT_BUCKETS = 1 << 18;
const MIXER = 0x9e3779b1;

/**
 * Numbers the distinct keys of one layer of a graph. A key is a few 32-bit words. Unlike a `Map`,
 * this needs no string or object for a key, and it keeps its memory from one graph to the next.
 */
export class StateSet {
  size = 0;
  /** Write a key here, then call `add`. */
  key = new Int32Array(4);
  private words = 1;
  private keys = new Int32Array(256);
  private previousKeys = new Int32Array(256);
  private buckets = new Int32Array(256);
  private bucketBits = 1;

  /** Starts with a layer of one key, all zeros. */
  start(words: number): void {
    if (this.buckets.length > MAX_KEPT_BUCKETS) {
      this.keys = this.previousKeys = this.buckets = new Int32Array(0);
    }
    this.words = words;
    if (this.key.length < words) this.key = new Int32Array(words);
    this.key.fill(0);
    this.nextLayer(1);
    this.add();
  }

  /** Empties the set, with room for `capacity` keys, and returns its former keys end to end. */
  nextLayer(capacity: number): Int32Array {
    const former = this.keys;
    const length = capacity * this.words;
    this.keys = this.previousKeys.length < length ? new Int32Array(length * 2) : this.previousKeys;
    this.previousKeys = former;
    this.bucketBits = 32 - Math.clz32(capacity + (capacity >> 1));
    const bucketCount = 1 << this.bucketBits;
    if (this.buckets.length < bucketCount) this.buckets = new Int32Array(bucketCount);
    const { buckets } = this;
    for (let bucket = 0; bucket < bucketCount; bucket++) buckets[bucket] = EMPTY;
    this.size = 0;
    return former;
  }

  /** The number of `key` in this layer: a new one, unless it has been added before. */
  add(): number {
    const { key, keys, words, buckets, bucketBits } = this;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ key[word], MIXER);
    }
    let bucket = hash >>> (32 - bucketBits);
    for (; buckets[bucket] !== EMPTY; bucket = (bucket + 1) & ((1 << bucketBits) - 1)) {
      const other = buckets[bucket];
      let word = 0;
      while (word < words && keys[other * words + word] === key[word]) word++;
      if (word === words) return other;
    }
    for (let word = 0; word < words; word++) keys[this.size * words + word] = key[word];
    buckets[bucket] = this.size;
    return this.size++;
  }
}
