// What format version 3 wrote. Never edit it: players have rows like these, and every later version
// must open them. It has no types from the app, so that a change to those can't drag it along.

const hex = (text: string): Uint8Array => Uint8Array.from(Buffer.from(text, 'hex'));

const [FAIR, IMPORTED, RETRY] = [1, 2, 3].map((n) => `5e2f8a63-4b5c-4a71-9e32-00000000000${n}`);
const size = { rows: 9, cols: 9, mines: 10 } as const;
const board = {
  rules: { ...size, mode: 'fair', questionMarks: true },
  layout: '000000000000000002ff8',
} as const;
const figures = { timeMs: 2345, bbbv: 2, solvedBbbv: 2, clicks: 3, noFlag: true } as const;
const packed = {
  moves: hex('010d00f2ff0300f80ada1900140400a00123'),
  path: hex('010a00f5ff0200f80a108002108002'),
};

/** What the bytes above stand for. */
export const FROZEN_V3_PLAY = {
  moves: [
    { kind: 'open', cell: 0, at: 0 },
    { kind: 'open', cell: 80, wasSaved: true, at: 700 },
    { kind: 'chord', cell: 62, afterMark: true, wasSaved: true, at: 2345 },
  ],
  path: [0, 8, 8, 700, 136, 136],
} as const;

export const FROZEN_V3 = {
  summaries: [
    {
      version: 3,
      id: FAIR,
      endedAt: 1798700002345,
      ...size,
      mode: 'fair',
      result: 'won',
      ...figures,
      name: 'Ada',
      leaderboard: 'beginner/fair',
    },
    {
      version: 3,
      id: IMPORTED,
      endedAt: 1798700001000,
      ...size,
      mode: 'classic',
      result: 'lost',
      ...figures,
      name: 'Bo',
      program: 'Arbiter',
      loss: 'early-guess',
      judgedBy: 3,
      guesses: { made: 2, survived: 1, expected: 1.25 },
    },
  ],
  logs: [{ version: 3, id: FAIR, ...board, ...packed }],
  saves: [
    {
      version: 3,
      id: RETRY,
      layout: board.layout,
      rules: { ...board.rules, isFixed: true },
      origin: {
        source: { kind: 'seed', seed: 'club' },
        slot: 'seed club',
        known: 'retry',
        start: 0,
      },
      elapsedMs: 4200,
      savedAt: 1798700004200,
      extent: [3, 6],
      writer: 'a tab',
    },
  ],
  saveParts: [{ version: 3, id: RETRY, from: [0, 0], ...packed }],
  progress: [
    {
      version: 3,
      id: 'try/0abcdef/sight-1',
      updatedAt: 1798700000000,
      data: { kind: 'sight', at: 1 },
    },
  ],
} as const;
