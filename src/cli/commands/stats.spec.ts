import { Command } from 'commander';
import { zipSync } from 'fflate';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { avfFile, rawvfText } from '../../testing/replay-files';
import { addStatsCommand } from './stats';
import { describeReplayError } from '../input/stats-errors';

describe('minesweeper stats', () => {
  const folder = mkdtempSync(join(tmpdir(), 'stats-'));
  const [good, chinese, cut] = ['a.txt', '扫雷.avf', 'cut.avf'].map((name) => join(folder, name));
  writeFileSync(good, rawvfText());
  writeFileSync(chinese, Uint8Array.from(avfFile()));
  writeFileSync(cut, Uint8Array.from(avfFile().slice(0, 90)));

  const run = async (...args: string[]) => {
    const lines: string[] = [];
    const log = jest
      .spyOn(console, 'log')
      .mockImplementation((text: string) => lines.push(...text.split('\n')));
    const program = new Command();
    addStatsCommand(program);
    await program.parseAsync(['stats', ...args], { from: 'user' });
    log.mockRestore();
    return lines;
  };
  afterEach(() => (process.exitCode = undefined));
  afterAll(() => rmSync(folder, { recursive: true }));

  it('prints a table', async () => {
    const figures = '8x8/10     won  1.340    2   1.49     1      1       1         67%     2';
    const more = '1.340       0  0.667  1.000  0.667  43.78    78    1     1  no';
    expect(await run(good, chinese)).toEqual([
      ' Board  Result   Time  3BV  3BV/s  Left  Right  Chords  Efficiency  ZiNi' +
        '    Est  Wasted    IOE   Corr   ThrP   STNB  Path  Ops  Isls  NF  File',
      `${figures}  ${more}  ${good}`,
      `${figures}  ${more}  ${chinese}`,
    ]);
    expect(process.exitCode).toBeUndefined();
  });

  it('prints a JSON line a file, and goes on after a bad one', async () => {
    expect(
      (await run('--json', cut, folder, good)).map((line) => JSON.parse(line) as unknown),
    ).toEqual([
      { file: cut, error: 'This AVF file is cut short.' },
      { file: folder, error: 'This is a folder, not a file.' },
      {
        ...{ file: good, format: 'rawvf', player: 'Player', rows: 8, cols: 8, mines: 10 },
        ...{ result: 'won', timeMs: 1340, bbbv: 2, solvedBbbv: 2, openings: 1, islands: 1 },
        ...{ left: 1, right: 1, chords: 1, flags: 1, clicks: 3, zini: 2 },
        ...{ estimatedMs: 1340, effectiveClicks: 3, wastedClicks: 0, noFlag: false },
        ...{ ioe: 2 / 3, correctness: 1, throughput: 2 / 3 },
        // 36 × 2 / 1.34^1.7
        stnb: expect.closeTo(43.78) as number,
        // 46√2 + √53 + √29
        path: expect.closeTo(77.72) as number,
      },
    ]);
    expect(process.exitCode).toBe(1);
  });

  it('prints a line for each file in a zip', async () => {
    const zip = join(folder, 'games.zip');
    writeFileSync(zip, zipSync({ 'a.avf': Uint8Array.from(avfFile()), b: new Uint8Array() }));
    expect((await run('--json', zip)).map((line) => JSON.parse(line) as unknown)).toMatchObject([
      { file: `${zip}/a.avf`, timeMs: 1340 },
      { file: `${zip}/b`, error: 'The file is empty.' },
    ]);
  });

  it('names the place of the damage', () => {
    expect(
      describeReplayError({ cause: 'damaged', format: 'rawvf', part: 'events', line: 19 }),
    ).toBe('This RAWVF file is damaged in its events, at line 19.');
  });
});
