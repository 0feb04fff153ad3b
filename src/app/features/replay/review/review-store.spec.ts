import { TestBed } from '@angular/core/testing';
import { eventually, startApp } from '../../../../testing/app';
import { gameOf, open } from '../../../../testing/boards';
import { Playhead } from '../../../playback/playhead';
import { ReviewStore } from './review-store';

/** A first click, a forced guess, a proven safe cell and a provable mine. */
const GAME = gameOf(['..*....*.'], open(0, 0), open(0, 3), open(0, 4), open(0, 2));

async function begin() {
  const { workers } = await startApp({
    providers: [ReviewStore, { provide: Playhead, useFactory: () => new Playhead(GAME) }],
  });
  workers.slow = true;
  return { workers, reviewStore: TestBed.inject(ReviewStore), playhead: TestBed.inject(Playhead) };
}

describe('ReviewStore', () => {
  it('judges the move that the playhead rests before, once the review is in', async () => {
    const { workers, reviewStore, playhead } = await begin();
    playhead.stepTo(1);
    expect(reviewStore.move()).toBeUndefined();
    await workers.started[0].answer();
    expect([reviewStore.progress(), reviewStore.move()?.verdict]).toEqual([1, 'forced-guess']);
    playhead.toggle();
    expect(reviewStore.move()).toBeUndefined();
  });

  it('drops a proof that comes after the playhead has moved on', async () => {
    const { workers, reviewStore, playhead } = await begin();
    await workers.started[0].answer();
    playhead.stepTo(2);
    await eventually(() => expect(workers.started[0].request?.name).toBe('explainMove'));
    playhead.stepTo(3);
    await eventually(() => expect(workers.started).toHaveLength(2));
    await workers.started[1].answer();
    await workers.started[0].answer();
    expect(reviewStore.proofs().target).toMatchObject({ cell: 2, isMine: true });
    playhead.stepTo(2);
    expect(reviewStore.proofs()).toEqual({});
  });

  it('stops the worker when the game is closed', async () => {
    const { workers, reviewStore } = await begin();
    TestBed.resetTestingModule();
    await workers.started[0].answer();
    expect([workers.started[0].terminated, reviewStore.review()]).toEqual([true, undefined]);
  });

  it('can start again after the worker fails', async () => {
    const { workers, reviewStore } = await begin();
    workers.started[0].onerror?.({ message: 'offline' });
    expect(reviewStore.failed()).toBe(true);
    reviewStore.start();
    await workers.started[1].answer();
    expect([reviewStore.failed(), reviewStore.review()?.loss?.index]).toEqual([false, 3]);
  });
});
