// Most of these programs write names in their computer's code page and don't say which. Bytes
// that are valid UTF-8 nearly always are UTF-8, and the rest nearly always GB18030. Two kinds of
// name break that rule, and are told by the shape of their words:
// - a short Chinese name can be valid UTF-8 by chance (谢伟 reads as "лΰ");
// - a Western name can be valid GB18030, its accent swallowing the next letter ("M黮ler").

const SAMPLE_LENGTH = 2048;
const REAL_WORD = /[a-z]|^(\p{sc=Cyrl}{3,}|\p{sc=Grek}{3,}|\p{sc=Hebr}{3,}|\p{sc=Arab}{3,})$/iu;
const LONE_ACCENT = /(?<=[a-z])[À-ÿ](?!\P{ASCII})|(?<!\P{ASCII})[À-ÿ](?=[a-z]{2})/giu;

/** One character for each byte, to search binary data for ASCII. */
export function latin1(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

/** The text, if these bytes are valid in that encoding. */
export function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes('\ufffd') ? undefined : text;
}

/** Text whose encoding is not declared. */
export function decodeUndeclared(bytes: Uint8Array): string {
  const utf8 = decodeAs('utf-8', bytes);
  if (utf8 !== undefined && !isUtf8ByChance(utf8)) return utf8;
  if (utf8 === undefined && hasOnlyLoneAccents(bytes)) return latin1(bytes);
  return decodeAs('gb18030', bytes) ?? utf8 ?? latin1(bytes);
}

/** Text that should be UTF-8, though a converter may have copied it in as it was. */
export function decodeUtf8(bytes: Uint8Array): string {
  return decodeAs('utf-8', bytes) ?? decodeUndeclared(bytes);
}

/** A text file as an editor saves it: UTF-16 shows by its BOM or by its zero bytes. */
export function decodeFile(bytes: Uint8Array, decodeBytes = decodeUndeclared): string {
  const [first, second, third] = bytes;
  const decode = (encoding: string): string => new TextDecoder(encoding).decode(bytes);
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return decode('utf-16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return decode('utf-16be');
  if (first === 0xef && second === 0xbb && third === 0xbf) return decode('utf-8');
  return decodeBytes(bytes);
}

/** Text on one line, with nothing that a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
}

function isUtf8ByChance(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // A common Chinese character has two bytes from 0xa1, which UTF-8 reads as one of these.
  const couldBeChinese = (char: string): boolean =>
    char < '\u0800' && char.charCodeAt(0) % 64 > 0x20;
  const foreign = sample.match(/\P{ASCII}/gu);
  if (!foreign?.every(couldBeChinese)) return false;
  const words = sample.match(/[a-z\u0080-\u07ff]+/gi) ?? [];
  return words.some((word) => !REAL_WORD.test(word));
}

function hasOnlyLoneAccents(bytes: Uint8Array): boolean {
  const sample = latin1(bytes.subarray(0, SAMPLE_LENGTH));
  return !/\P{ASCII}/u.test(sample.replace(LONE_ACCENT, ''));
}
