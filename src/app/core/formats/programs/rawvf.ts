// The community's text format: `Key: value` lines, the board, then one event a line.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { findKey } from 'es-toolkit';
import { PATH_UNITS_PER_CELL } from '../../engine/game';
import { Size, cellCount } from '../../engine/grid';
import { Layout, countMines, layoutFromRows } from '../../engine/layout';
import { normalizeTyped, readWholeNumber } from '../../engine/typed-text';
import { checkSpec } from '../board';
import { detectEncoding } from '../encoding';
import { refuse } from '../error';
import { dateInText } from '../file-date';
import { MODE_CODES } from '../mode-codes';
import { MOUSE_CODES, MouseLog, MouseLogEvent, checkEventCount } from '../mouse-log';

const HEAD_SIZE = 2 ** 14;
const MAX_HEADER_LINES = 10_000;
const MAX_HEADER_LINE_LENGTH = 1000;
/** Switches that make moves which our rules don't have. */
const DECLINED = ['SuperFlag', 'ElmarTechnique', 'NonoMouse', 'Autoflag', 'Lawnmower', 'Lives'];
const ON = ['on', 'true', 'yes', '1'];
const OFF = ['off', 'false', 'no', '0', ''];
const CODES = new Map([...MOUSE_CODES, 'mt' as const].map((code) => [code as string, code]));
const TIMED = /^([-+]?\d{1,9}(?:[.,]\d+)?)\s*([a-z]+)/i;
const EVENT_CODE = new RegExp(`\\d\\s*(?:${[...CODES.keys()].join('|')})(?![a-z])`, 'gi');
const PIXELS = /\(\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*\)/;

type Header = ReadonlyMap<string, string>;

/** The lines that aren't blank, one at a time, since a file may have millions. */
class Lines {
  private readonly pattern = /\S[^\r\n]*/g;
  private end = 0;

  constructor(private readonly text: string) {}

  next(): string | undefined {
    this.pattern.lastIndex = this.end;
    const line = this.pattern.exec(this.text)?.[0];
    this.end = line === undefined ? this.text.length : this.pattern.lastIndex;
    return line;
  }

  countAhead(pattern: RegExp): number {
    let count = 0;
    for (pattern.lastIndex = this.end; pattern.test(this.text);) count++;
    return count;
  }

  /** Whether the file stops on the current line, without ending it. */
  get isCut(): boolean {
    return this.end === this.text.length;
  }

  refuseAsDamaged(part: 'header' | 'board' | 'events'): never {
    const before = this.text.slice(0, this.end);
    // Some converters end lines with CR CR LF.
    const lineEnd = before.includes('\n') ? '\n' : '\r';
    return refuse({ cause: 'damaged', part, line: before.split(lineEnd).length });
  }
}

export function isRawvf(bytes: Uint8Array): boolean {
  const head = headOf(bytes);
  const has = (key: string): boolean =>
    new RegExp(`^[^\\w\\r\\n]*${key}[^\\S\\r\\n]*:`, 'im').test(head);
  return has('RawVF_Version') || ['Width', 'Height', 'Mines', 'Board'].filter(has).length >= 3;
}

export function readRawvf(bytes: Uint8Array): MouseLog {
  const isUtf8 = /^encoding: utf-8/im.test(headOf(bytes));
  // The names are in the head, and detection over megabytes of events would take seconds.
  const encoding = isUtf8 ? 'utf-8' : detectEncoding(bytes.subarray(0, HEAD_SIZE));
  const lines = new Lines(legacyHookDecode(bytes, encoding));
  const header = readHeader(lines);
  const word = (key: string): string => normalizeTyped(header.get(key) ?? '');
  checkRules(word);
  const number = (key: string, min: number): number =>
    readWholeNumber(word(key), { min, max: 1e9 }) ?? refuse({ cause: 'damaged', part: 'header' });
  const size = { rows: number('height', 1), cols: number('width', 1) };
  const minesAreLaid = word('mineslaid') !== 'no';
  const stated = word('mines') || !minesAreLaid ? number('mines', 0) : undefined;
  const spec = checkSpec({ ...size, mines: stated ?? 0 });
  const layout = readLayout(lines, size);
  const mines = countMines(layout);
  if (mines !== (minesAreLaid ? (stated ?? mines) : 0)) refuse({ cause: 'damaged', part: 'board' });
  return {
    board: minesAreLaid ? { ...size, mines, layout } : spec,
    questionMarks: ON.includes(word('marks') || word('questionmarks')),
    clickChords: ON.includes(word('superclick')),
    pointerPath: (['moves', 'none'] as const).find((kind) => kind === word('pointerpath')),
    savedGuesses: header.get('savedguesses')?.split(' ').map(Number),
    cellSize: word('squaresize') ? number('squaresize', 1) : PATH_UNITS_PER_CELL,
    mode: findKey(MODE_CODES, (_, mode) => mode === word('dealing')),
    events: readEvents(lines),
    isRetry: word('mode') === 'upk',
    startedAt: dateInText(header.get('timestamp') ?? ''),
    player: header.get('player'),
    program: ['program', 'version'].map((key) => header.get(key) ?? '').join(' '),
  };
}

function checkRules(word: (key: string) => string): void {
  if (word('level') === 'marathon') refuse({ cause: 'other-rules', rules: 'marathon' });
  if (word('mode') === 'cheat') refuse({ cause: 'other-rules', rules: 'cheat' });
  const declined = DECLINED.find((name) => !OFF.includes(word(name.toLowerCase())));
  if (declined) refuse({ cause: 'other-switch', switch: declined });
  if (![...ON, ...OFF].includes(word('superclick'))) refuse({ cause: 'damaged', part: 'header' });
}

function headOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes.subarray(0, HEAD_SIZE));
}

function readHeader(lines: Lines): Header {
  const header = new Map<string, string>();
  for (let count = 0; count < MAX_HEADER_LINES; count++) {
    const line = lines.next()?.slice(0, MAX_HEADER_LINE_LENGTH) ?? refuse({ cause: 'cut-short' });
    const colon = line.search(/[:：]/);
    if (colon < 0) continue;
    const key = normalizeTyped(line.slice(0, colon));
    if (key === 'board') return header;
    if (key === 'events') break;
    header.set(key, line.slice(colon + 1).trim());
  }
  return refuse({ cause: 'damaged', part: 'header' });
}

function readLayout(lines: Lines, size: Size): Layout {
  const rows = Array.from({ length: size.rows }, () => {
    const row = lines.next()?.replace(/\s+/g, '') ?? '';
    if (row.length < size.cols && lines.isCut) refuse({ cause: 'cut-short' });
    const isRow = row.length === size.cols && normalizeTyped(row) !== 'events:';
    return isRow ? row : lines.refuseAsDamaged('board');
  });
  const layout = layoutFromRows(rows);
  return layout.length === cellCount(size) ? layout : refuse({ cause: 'damaged', part: 'board' });
}

function readEvents(lines: Lines): MouseLogEvent[] {
  // Counting is much quicker than reading, so a file past the limit is refused first.
  checkEventCount(lines.countAhead(EVENT_CODE));
  const events: MouseLogEvent[] = [];
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const event = readEvent(line);
    // A file may stop mid-game, and so mid-line.
    if (event === 'damaged' && !lines.isCut) lines.refuseAsDamaged('events');
    if (typeof event === 'object') events.push(event);
  }
  return events;
}

function readEvent(line: string): MouseLogEvent | 'skipped' | 'damaged' {
  const timed = TIMED.exec(line);
  if (!timed) return /^[-+\d]/.test(line) ? 'damaged' : 'skipped';
  const code = CODES.get(timed[2].toLowerCase());
  if (!code) return 'skipped';
  const ms = Math.round(Number(timed[1].replace(',', '.')) * 1000);
  if (code === 'mt') return { code, ms, x: 0, y: 0 };
  const pixels = PIXELS.exec(line);
  return pixels ? { code, ms, x: Number(pixels[1]), y: Number(pixels[2]) } : 'damaged';
}
