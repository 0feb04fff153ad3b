// What format version 2 wrote. Never edit it: players have rows like these, and every later version
// must open them. It has no types from the app, so that a change to those can't drag it along.

const bytes = (hex: string): Uint8Array => Uint8Array.from(Buffer.from(hex, 'hex'));

const [WON, ABANDONED, UNFINISHED] = [1, 2, 3].map(
  (n) => `7c1d9e52-3a4b-4f60-8d21-00000000000${n}`,
);
const layout = '000000000000000002ff8';
const beginner = { rows: 9, cols: 9, mines: 10, mode: 'no-guess', logic: 'hard' } as const;
const rules = { ...beginner, questionMarks: true } as const;
const began = { startedAt: 1798200000000, startedDay: '2026-12-25' } as const;
const rival = { name: '扫雷（M）𠮷', timeMs: 3000, key: 'rival' } as const;

/** What the bytes below stand for. */
export const FROZEN_V2_PLAY = {
  moves: [
    { kind: 'open', cell: 0, at: 0 },
    { kind: 'pause', at: 400 },
    { kind: 'hint', at: 400 },
    { kind: 'question-marks', on: false, at: 400 },
    { kind: 'open', cell: -1, at: 500 },
    { kind: 'mark', cell: 70, at: 1200 },
    { kind: 'mark', cell: 62, at: 2300 },
    { kind: 'chord', cell: 62, afterMark: true, at: 2345 },
  ],
  path: [0, 8, 8, 600, 70, -3, 1200, 120, 120, 2345, 136, 104],
} as const;

export const FROZEN_V2 = {
  summaries: [
    {
      version: 2,
      id: WON,
      endedAt: 1798200002345,
      ...beginner,
      ...began,
      result: 'won',
      noFlag: false,
      timeMs: 2345,
      bbbv: 2,
      solvedBbbv: 2,
      clicks: 4,
      name: 'Ada',
      leaderboard: 'beginner/no-guess/hard',
    },
    {
      version: 2,
      id: ABANDONED,
      endedAt: 1798200001000,
      ...beginner,
      ...began,
      rival,
      result: 'abandoned',
      timeMs: 400,
      bbbv: 2,
      solvedBbbv: 1,
      clicks: 1,
      name: '',
      unranked: 'race',
    },
  ],
  logs: [
    {
      version: 2,
      id: WON,
      rules,
      layout,
      moves: bytes('e36058c0c6c07082f107d70cc128061e26267e26060e062060ec63e4670000'),
      path: bytes('6361d8c0b981f393a0404d8a8280e837467900'),
    },
    { version: 2, id: ABANDONED, rules, layout, moves: bytes('636258c0c6c0c3c00000') },
  ],
  saves: [
    {
      version: 2,
      id: UNFINISHED,
      rules,
      layout,
      origin: { slot: 'no-guess 9x9 10', ...began },
      elapsedMs: 4200,
      savedAt: 1798200004200,
      view: { cursor: 70, scroll: { left: 0, top: 12 }, zoom: 40, flagMode: true },
      extent: [6, 9],
      writer: 'a tab',
    },
  ],
  // The second overlaps the first, as when a save starts before the last has landed.
  saveParts: [
    {
      version: 2,
      id: UNFINISHED,
      from: [0, 0],
      moves: bytes('636158c0c6c0c0c0c3c404241900'),
      path: bytes('6362d8c0295023200a00'),
    },
    {
      version: 2,
      id: UNFINISHED,
      from: [2, 3],
      moves: bytes('6359c0c67082f107171f133f130303631f2300'),
      path: bytes('63dac0b981b3873185f51b2300'),
    },
  ],
  progress: [{ version: 2, id: 'example/a', updatedAt: 1798200000000, data: { done: true } }],
} as const;
