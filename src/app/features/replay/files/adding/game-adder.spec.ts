import { TestBed } from '@angular/core/testing';
import { startApp } from '../../../../../testing/app';
import { fakeFile, provideFileParser } from '../../../../../testing/fake-files';
import { finishedGame } from '../../../../../testing/finished-games';
import {
  FILE_BOARD,
  FILE_MOVES,
  avfFile,
  boardBytes,
  evfFile,
  slowerEvents,
  utf8,
} from '../../../../../testing/replay-files';
import { refuse, rowsOf } from '../../../../../testing/stored-rows';
import { LEVELS } from '../../../../core/engine/levels';
import { writeRawvf } from '../../../../core/formats/programs/write-rawvf';
import { isFairWin } from '../../../../core/records/ranking';
import { GameSummary } from '../../../../core/records/schema';
import { eventsOfSummary } from '../../../../core/records/standing';
import { Translator } from '../../../../i18n/translator';
import { RecordChanges } from '../../../../storage/record-changes';
import { FinishedGames } from '../../../../storage/finished-games';
import { KnownBoards } from '../../../../storage/known-boards';
import { OpenedFiles } from '../opened-files';
import { GameAdder } from './game-adder';

const adder = () => TestBed.inject(GameAdder);
const said = () => adder().report()?.sentences(TestBed.inject(Translator).t).join(' ');
const stored = async () => (await rowsOf('summaries')) as GameSummary[];
const winBy = (name: string, steps: number) =>
  avfFile({ name: utf8(name), events: slowerEvents(steps) });
const open = (...files: number[][]) =>
  TestBed.inject(OpenedFiles).open(files.map((bytes, index) => fakeFile(`${index}`, bytes)));

/** Without waiting for the files to be read, as a quick player would. */
async function add(...files: number[][]): Promise<void> {
  void open(...files);
  await adder().add();
}

beforeEach(() => startApp({ providers: [provideFileParser(), OpenedFiles, GameAdder] }));

describe('adding files to the history', () => {
  it('stores a game with its date, program and path, and leaves a bare board out', async () => {
    await add(avfFile(), boardBytes(FILE_BOARD), [1]);
    expect(said()).toBe('Added 1 game to your history. 1 file has no moves, and was left out.');
    const [summary] = await stored();
    expect(summary).toMatchObject({
      ...{ name: 'Player', program: 'Minesweeper Arbiter 0.52', result: 'won', timeMs: 1340 },
      endedAt: new Date(2025, 1, 1).getTime() + 1340,
    });
    expect(isFairWin(summary)).toBe(true);
    const log = await TestBed.inject(FinishedGames).log(summary.id);
    expect([log?.moves, log?.path.slice(0, 6)]).toEqual([FILE_MOVES, [0, 70, 54, 250, 24, 8]]);
  });

  it('changes nothing for the same game in another file', async () => {
    await add(avfFile());
    const before = await stored();
    await add(evfFile(4));
    expect(said()).toBe('Added 0 games to your history. Left out 2 duplicates.');
    expect(await stored()).toEqual(before);
  });

  it('dates a game by its file where it has no date, and sets no record on a known board', async () => {
    await add(evfFile(4, { mode: 1 }));
    expect(await stored()).toMatchObject([{ endedAt: 5000, unranked: 'retry' }]);
  });

  it('keeps a win of one of our levels off the leaderboard', async () => {
    const { log } = finishedGame(LEVELS.beginner, 'a');
    await add(utf8(writeRawvf({ game: log, path: [] }).replace(/Program: .*/, 'Program: X')));
    expect((await stored()).map(isFairWin)).toEqual([true]);
    expect(await TestBed.inject(FinishedGames).leaderboard('beginner/classic')).toEqual([]);
  });

  it('knows a game that was saved from here, and takes no record from our own files', async () => {
    const [here, away] = ['a', 'b'].map((id) => finishedGame(LEVELS.beginner, id));
    await TestBed.inject(FinishedGames).finish(here.summary, here.log);
    // As its replay does, where the button to save it is.
    TestBed.inject(KnownBoards).note(here.log, ...eventsOfSummary(here.log, here.summary));
    await add(...[here, away].map(({ log }) => utf8(writeRawvf({ game: log, path: log.path }))));
    expect(said()).toBe('Added 1 game to your history. Left out 1 duplicate.');
    expect((await stored()).filter(isFairWin)).toEqual([here.summary]);
  });

  it('adds the chosen player’s games, and undoes only the last adding', async () => {
    await open(winBy('Ada', 0), winBy('Bo', 1), winBy('Bo', 2));
    expect(adder().players()).toEqual([
      { name: 'Bo', count: 2 },
      { name: 'Ada', count: 1 },
    ]);
    adder().player.set('Ada');
    await adder().add();
    adder().player.set(undefined);
    await adder().add();
    expect(await stored()).toHaveLength(3);
    await adder().undo();
    expect(said()).toBe('Took 2 games out of your history.');
    expect([await stored(), await rowsOf('logs')]).toMatchObject([[{ name: 'Ada' }], [{}]]);
  });

  it('takes back what it had stored when it is cancelled', async () => {
    const counts: Promise<number>[] = [];
    TestBed.inject(RecordChanges).changes$.subscribe(() => {
      counts.push(stored().then(({ length }) => length));
      adder().cancel();
    });
    await add(winBy('Ada', 0), winBy('Ada', 1));
    expect([said(), await Promise.all(counts)]).toEqual(['Cancelled. Nothing was added.', [2, 0]]);
  });

  it('says so when storage is full', async () => {
    await stored();
    refuse(IDBObjectStore.prototype, 'add', 'QuotaExceededError');
    await add(avfFile());
    expect(said()).toContain('Added 0 games to your history. The rest could not be stored');
  });
});
