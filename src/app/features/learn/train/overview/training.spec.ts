import { TestBed } from '@angular/core/testing';
import { Blob as NodeBlob } from 'node:buffer';
import { eventually } from '../../../../../testing/app';
import { BOARD_F, gameOf, open } from '../../../../../testing/boards';
import { rowsOf } from '../../../../../testing/stored-rows';
import { Trainee, storeLosses } from '../../../../../testing/trainee';
import { makePuzzle } from '../../../../core/solver/puzzles/puzzle';
import { Theme } from '../../../../core/solver/puzzles/themes';
import { Backups, Exported } from '../../../../storage/backup/backups';
import { LESSON_IDS } from '../../lessons/lesson-list';
import { LessonProgress } from '../../lessons/lesson-progress';
import { AnswerLog } from '../answer-log';
import { RushScores } from '../rush/rush-scores';

// jsdom's own can't be read.
Object.assign(globalThis, { Blob: NodeBlob });

const AVOIDABLE = { ...gameOf(BOARD_F, open(2, 2), open(4, 2)), id: 'avoidable' };
const UNLUCKY = { ...gameOf(BOARD_F, open(1, 1), open(0, 0)), id: 'unlucky' };

let nextPuzzle = 0;

/** A new puzzle each time, since a repeat doesn't count. One clue is the quickest to make. */
function answer(theme: Theme, isRight: boolean, ms = 1000, times = 1): void {
  for (let count = 0; count < times; count++) {
    const question = {
      ...makePuzzle({ seed: 'club', index: nextPuzzle++, theme: 'one-clue' }),
      theme,
    };
    TestBed.inject(AnswerLog).add({ question, isRight, hinted: false, ms });
  }
}

function expectRow({ page }: Trainee, name: string, cells: string[]): Promise<void> {
  return eventually(() => {
    const rows = [...page.querySelectorAll('tr')].map((row) =>
      [...row.cells].map(({ textContent }) => textContent.trim()),
    );
    expect(rows).toContainEqual([name, ...cells]);
  });
}

async function expectNextStep(trainee: Trainee, link: string): Promise<void> {
  await trainee.goTo('/learn');
  await eventually(() => {
    expect(trainee.page.querySelector('[data-testid=next-step]')?.getAttribute('href')).toBe(link);
  });
}

const finishLessons = () => LESSON_IDS.forEach((id) => TestBed.inject(LessonProgress).finish(id));

describe('the overview of training', () => {
  it("shows each theme's recent accuracy and time, and the games lost to it", async () => {
    const trainee = await Trainee.start();
    answer('1-2', false, 9000, 60);
    trainee.clock.ms += 1000;
    answer('1-2', true, 2500, 15);
    await storeLosses(AVOIDABLE, UNLUCKY);
    await trainee.goTo('/learn');
    await expectRow(trainee, '1-2', ['75% (15/20)', '2.5 s', '–']);
    await expectRow(trainee, 'One number', ['Not tried', '–', '1']);
    await trainee.sees('Logic would have avoided 1 of your last 2 losses.');
    await trainee.sees('1 to review');
  });

  it('sends a newcomer to the first lesson', async () => {
    const trainee = await Trainee.start();
    await storeLosses(AVOIDABLE);
    await expectNextStep(trainee, '/learn/one-clue');
  });

  it('sends a player who needs no lessons to a new theme', async () => {
    const trainee = await Trainee.start();
    answer('one-clue', true, 1000, 10);
    await expectNextStep(trainee, '/train?theme=1-1');
  });

  it('after the lessons, leads to the mistakes that are due', async () => {
    const trainee = await Trainee.start();
    finishLessons();
    await storeLosses(AVOIDABLE);
    await expectNextStep(trainee, '/train/mistakes');
  });

  it('with nothing due, leads to the weakest theme', async () => {
    const trainee = await Trainee.start();
    finishLessons();
    answer('1-1', false);
    answer('chain', false, 1000, 3);
    await expectNextStep(trainee, '/train?theme=chain');
  });

  it('comes back from a backup, and adds to what the other browser has', async () => {
    const first = await Trainee.start();
    await storeLosses(AVOIDABLE);
    answer('1-2', true, 2500, 3);
    await TestBed.inject(RushScores).addIfBest(12, 'run 12');
    await first.goTo('/train/mistakes');
    await first.answer('right');
    await eventually(async () => expect(await rowsOf('progress')).toHaveLength(3));
    const { value } = (await TestBed.inject(Backups).export()) as { value: Required<Exported> };

    globalThis.indexedDB = new IDBFactory();
    const second = await Trainee.start(1000);
    answer('1-2', false);
    await TestBed.inject(RushScores).addIfBest(4, 'run 4');
    await TestBed.inject(Backups).import(value.file);
    await TestBed.inject(Backups).import(value.file);
    await second.goTo('/learn');
    await expectRow(second, '1-2', ['75% (3/4)', '2.5 s', '–']);
    await second.sees('Best 12');
    await second.goTo('/train/mistakes');
    await second.sees('The next position comes back on');
  });
});
