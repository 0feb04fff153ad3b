// A large backup is longer than the longest string that a browser can hold, and `JSON.parse` can't
// stream. So this only finds where each member of the outer object ends, or each item of a member
// that is a list, and leaves the reading of those pieces to `JSON.parse`.

export type Piece =
  | { readonly kind: 'list'; readonly key: string }
  | { readonly kind: 'member' | 'item'; readonly key: string; readonly json: string }
  | { readonly kind: 'malformed' | 'too-long' };

type Place = 'start' | 'key' | 'value' | 'first-item' | 'item' | 'after-list' | 'end';

/** Far past any backup's nesting, and far short of what IndexedDB refuses to store. */
const MAX_DEPTH = 16;
const MALFORMED: Piece = { kind: 'malformed' };

const isBlank = (text: string): boolean => !/\S/.test(text);

/** Cuts the text of one JSON object into pieces, as the text arrives. Stop at the first fault. */
export class JsonSplitter {
  private place: Place = 'start';
  private key = '';
  private pending = '';
  private depth = 0;
  private inString = false;
  private escaped = false;

  constructor(private readonly maxPieceLength: number) {}

  get hasStarted(): boolean {
    return this.place !== 'start';
  }

  get hasEnded(): boolean {
    return this.place === 'end';
  }

  *push(text: string): Generator<Piece> {
    let from = 0;
    for (let at = this.nextSign(text, 0); at >= 0; at = this.nextSign(text, from)) {
      const piece = this.cut(this.pending + text.slice(from, at), text[at]);
      this.pending = '';
      from = at + 1;
      if (piece) yield piece;
    }
    this.pending += text.slice(from);
    const isOutside = !this.hasStarted || this.hasEnded;
    if (this.pending.length > this.maxPieceLength) yield { kind: 'too-long' };
    else if (isOutside && !isBlank(this.pending)) yield MALFORMED;
  }

  /** The index of the next character that ends a piece or is out of place, or -1. */
  private nextSign(text: string, from: number): number {
    for (let at = from; at < text.length; at++) {
      const char = text[at];
      if (this.inString) {
        if (char === '\n') return at;
        this.inString = this.escaped || char !== '"';
        this.escaped = !this.escaped && char === '\\';
      } else if (char === '"') {
        this.inString = true;
      } else if (char === '{' || char === '[') {
        const isOuter = this.place === (char === '{' ? 'start' : 'value') && this.depth === 0;
        if (isOuter || ++this.depth > MAX_DEPTH) return at;
      } else if (char === '}' || char === ']') {
        if (this.depth === 0) return at;
        this.depth--;
      } else if (this.depth === 0 && (char === ',' || char === ':')) {
        return at;
      }
    }
    return -1;
  }

  private cut(json: string, sign: string): Piece | undefined {
    const { key } = this;
    switch (`${this.place} ${sign}`) {
      case 'start {':
      case 'after-list ,':
        this.place = 'key';
        return isBlank(json) ? undefined : MALFORMED;
      case 'after-list }':
        this.place = 'end';
        return isBlank(json) ? undefined : MALFORMED;
      case 'key :':
        this.place = 'value';
        this.key = /^\s*"(\w+)"\s*$/.exec(json)?.[1] ?? '';
        return this.key ? undefined : MALFORMED;
      case 'value [':
        this.place = 'first-item';
        return isBlank(json) ? { kind: 'list', key } : MALFORMED;
      case 'value ,':
      case 'value }':
        this.place = sign === ',' ? 'key' : 'end';
        return { kind: 'member', key, json };
      case 'first-item ]':
        this.place = 'after-list';
        return isBlank(json) ? undefined : { kind: 'item', key, json };
      case 'first-item ,':
      case 'item ,':
      case 'item ]':
        this.place = sign === ',' ? 'item' : 'after-list';
        return { kind: 'item', key, json };
      default:
        return MALFORMED;
    }
  }
}
