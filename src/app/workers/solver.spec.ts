import { TestBed } from '@angular/core/testing';
import { firstValueFrom } from 'rxjs';
import { startApp } from '../../testing/app';
import { FakeWorkers } from '../../testing/fake-workers';
import { viewOf } from '../../testing/views';
import { Solver } from './solver';

describe('Solver', () => {
  let workers: FakeWorkers;
  const odds = () => TestBed.inject(Solver).run('odds', viewOf(['1..'], 1));
  const terminated = () => workers.started.map((worker) => worker.terminated);

  beforeEach(async () => ({ workers } = await startApp()));

  it('runs job after job on one warm worker', async () => {
    TestBed.inject(Solver).warmUp();
    await firstValueFrom(odds());
    expect([...(await firstValueFrom(odds())).safe]).toEqual([2]);
    expect(terminated()).toEqual([false]);
  });

  it('gives jobs that overlap a worker each, and keeps only one', async () => {
    await Promise.all([firstValueFrom(odds()), firstValueFrom(odds())]);
    expect(terminated()).toEqual([false, true]);
  });

  it('terminates the worker of a job that is unsubscribed', async () => {
    odds().subscribe().unsubscribe();
    await firstValueFrom(odds());
    expect(terminated()).toEqual([true, false]);
  });

  it('names the cause when a worker fails, and never uses that worker again', async () => {
    workers.slow = true;
    const answer = firstValueFrom(odds());
    workers.started[0].onerror?.({ message: 'out of memory' });
    await expect(answer).rejects.toThrow('A worker failed: out of memory');
    expect(terminated()).toEqual([true]);
  });
});
