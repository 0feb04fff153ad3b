// Parsed JSON can take twenty times the memory of its text, so a file is parsed a value at a time.
import { Result } from '../../app/core/result';

/** Ample for the largest board, however it is spaced. */
const MAX_VALUE_LENGTH = 1_000_000;
const TOO_LONG = `An item is past the limit of ${MAX_VALUE_LENGTH.toLocaleString('en')} characters.`;

type Parsed = Result<unknown, string>;

interface JsonValues {
  readonly count: number;
  readonly values: Iterable<Parsed>;
}

/** The values of a JSON list, a single value, or one on each line. `text` is trimmed. */
export function jsonValues(text: string): Result<JsonValues, string> {
  if (text.startsWith('[')) return listValues(text);
  const whole = parse(text);
  if ('value' in whole) return { value: { count: 1, values: [whole] } };
  let count = 0;
  let hasObject = false;
  for (const line of linesOf(text)) {
    count++;
    hasObject ||= line.startsWith('{') && 'value' in parse(line);
  }
  return hasObject ? { value: { count, values: parseEach(linesOf(text)) } } : whole;
}

/** After a fault in a list, nothing says where its next item starts, so it is refused whole. */
function listValues(text: string): Result<JsonValues, string> {
  if (!text.endsWith(']')) return { error: 'This is not valid JSON: the list must end with "]".' };
  const inside = text.slice(1, -1).trim();
  let count = 0;
  for (const item of parseEach(itemsOf(inside))) {
    count++;
    if ('error' in item) return { error: `Item ${count} of the list: ${item.error}` };
  }
  return { value: { count, values: parseEach(itemsOf(inside)) } };
}

function* linesOf(text: string): Generator<string> {
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) yield line;
}

/** Cuts at the commas outside any string or bracket, and leaves all checking to `JSON.parse`. */
function* itemsOf(text: string): Generator<string> {
  let from = 0;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === '\\' ? 1 : 0;
    else if (char === '{' || char === '[') depth++;
    else if (char === '}' || char === ']') depth--;
    else if (char === ',' && depth === 0) {
      yield text.slice(from, at);
      from = at + 1;
    }
  }
  if (text) yield text.slice(from);
}

function* parseEach(texts: Iterable<string>): Generator<Parsed> {
  for (const text of texts) yield parse(text);
}

function parse(text: string): Parsed {
  if (text.length > MAX_VALUE_LENGTH) return { error: TOO_LONG };
  try {
    return { value: JSON.parse(text) };
  } catch (failure) {
    return { error: `This is not valid JSON: ${(failure as SyntaxError).message}` };
  }
}
