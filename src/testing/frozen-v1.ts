// What format version 1 wrote. Never edit it: players have rows like these, and every later version
// must open them. It has no types from the app, so that a change to those can't drag it along.

/** Beginner, with a full bottom row of mines and one more above it. */
const layout = '000000000000000002ff8';
const beginner = { rows: 9, cols: 9, mines: 10 };

export const FROZEN_V1 = {
  summaries: [
    {
      ...{ version: 1, id: '0a6f2c1e-5b1d-4c7a-9e30-000000000001', endedAt: 1796126400000 },
      ...{ ...beginner, mode: 'classic', result: 'won', timeMs: 2345 },
      ...{ bbbv: 2, solvedBbbv: 2, clicks: 3, name: '扫雷（M）𠮷' },
      leaderboard: 'beginner/classic',
    },
    {
      ...{ version: 1, id: '0a6f2c1e-5b1d-4c7a-9e30-000000000002', endedAt: 1796212800000 },
      ...{ ...beginner, mode: 'opening', result: 'lost', timeMs: 900 },
      ...{ bbbv: 2, solvedBbbv: 1, clicks: 3, name: '' },
      unranked: 'hint',
      loss: 'provable-mine',
    },
    {
      ...{ version: 1, id: '0a6f2c1e-5b1d-4c7a-9e30-000000000003', endedAt: 1796299200000 },
      ...{ ...beginner, mode: 'no-guess', result: 'won', timeMs: 1500 },
      ...{ bbbv: 2, solvedBbbv: 2, clicks: 2, name: '=1+1' },
      unranked: 'daily',
      daily: '2026-12-03',
    },
  ],
  logs: [
    {
      version: 1,
      id: '0a6f2c1e-5b1d-4c7a-9e30-000000000001',
      rules: { ...beginner, mode: 'classic', questionMarks: true },
      layout,
      moves: [
        { kind: 'open', cell: 0, at: 0 },
        { kind: 'pause', at: 400 },
        { kind: 'question-marks', on: false, at: 400 },
        { kind: 'mark', cell: 70, at: 1200 },
        { kind: 'mark', cell: 62, at: 2300 },
        { kind: 'chord', cell: 62, afterMark: true, at: 2345 },
      ],
      path: [0, 8, 8, 600, 70, -3, 1200, 120, 120, 2345, 136, 104],
    },
    {
      version: 1,
      id: '0a6f2c1e-5b1d-4c7a-9e30-000000000002',
      rules: { ...beginner, mode: 'opening', questionMarks: false },
      layout,
      moves: [
        { kind: 'open', cell: 10, at: 0 },
        { kind: 'hint', at: 300 },
        { kind: 'open', cell: -1, at: 500 },
        { kind: 'open', cell: 70, at: 900 },
      ],
      path: [],
    },
    {
      version: 1,
      id: '0a6f2c1e-5b1d-4c7a-9e30-000000000003',
      rules: { ...beginner, mode: 'no-guess', questionMarks: true },
      layout,
      moves: [
        { kind: 'open', cell: 4, at: 0 },
        { kind: 'open', cell: 71, at: 1500 },
      ],
      path: [],
    },
  ],
  saves: [
    {
      version: 1,
      id: '0a6f2c1e-5b1d-4c7a-9e30-000000000004',
      rules: { ...beginner, mode: 'classic', questionMarks: true },
      layout,
      moves: [
        { kind: 'open', cell: 0, at: 0 },
        { kind: 'mark', cell: 70, at: 800 },
      ],
      path: [0, 8, 8, 800, 120, 120],
      origin: { slot: 'classic 9x9 10' },
      elapsedMs: 4200,
      savedAt: 1796385600000,
    },
  ],
  settings: {
    version: 1,
    language: 'en',
    theme: 'dark',
    cellSize: 40,
    questionMarks: false,
    clickChords: true,
    tapChords: false,
    resultDialog: false,
    sound: false,
    speech: 'brief',
    readingButtons: true,
    mode: 'no-guess',
    lastBoard: { rows: 20, cols: 24, mines: 80 },
    lastName: '扫雷（M）𠮷',
  },
} as const;
