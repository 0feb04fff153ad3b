import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { eventually, startApp } from '../../../../testing/app';
import { gameOf, open } from '../../../../testing/boards';
import { Playhead } from '../../../playback/playhead';
import { ReplaySource } from '../replay';
import { ReviewStore } from './review-store';

/** A first click, a forced guess, a proven safe cell and a provable mine. */
const GAME = gameOf(['..*....*.'], open(0, 0), open(0, 3), open(0, 4), open(0, 2));

async function begin() {
  const source = { replay: signal({ game: GAME, path: [] }) };
  const { workers } = await startApp({
    providers: [Playhead, ReviewStore, { provide: ReplaySource, useValue: source }],
  });
  workers.slow = true;
  return { workers, study: TestBed.inject(ReviewStore), playback: TestBed.inject(Playhead) };
}

describe('ReviewStore', () => {
  it('judges the move that the playhead rests before, once the review is in', async () => {
    const { workers, study, playback } = await begin();
    playback.stepTo(1);
    expect(study.move()).toBeUndefined();
    await workers.started[0].answer();
    expect([study.progress(), study.move()?.verdict]).toEqual([1, 'forced-guess']);
    playback.toggle();
    expect(study.move()).toBeUndefined();
  });

  it('drops a proof that comes after the playhead has moved on', async () => {
    const { workers, study, playback } = await begin();
    await workers.started[0].answer();
    playback.stepTo(2);
    await eventually(() => expect(workers.started[0].request?.name).toBe('explainMove'));
    playback.stepTo(3);
    await eventually(() => expect(workers.started).toHaveLength(2));
    await workers.started[1].answer();
    await workers.started[0].answer();
    expect(study.proofs().target).toMatchObject({ cell: 2, isMine: true });
    playback.stepTo(2);
    expect(study.proofs()).toEqual({});
  });

  it('stops the worker when the game is closed', async () => {
    const { workers, study } = await begin();
    TestBed.resetTestingModule();
    await workers.started[0].answer();
    expect([workers.started[0].terminated, study.review()]).toEqual([true, undefined]);
  });

  it('can start again after the worker fails', async () => {
    const { workers, study } = await begin();
    workers.started[0].onerror?.({ message: 'offline' });
    expect(study.failed()).toBe(true);
    study.start();
    await workers.started[1].answer();
    expect([study.failed(), study.review()?.loss?.index]).toEqual([false, 3]);
  });
});
