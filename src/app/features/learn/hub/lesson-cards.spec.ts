import { TestBed } from '@angular/core/testing';
import { eventually, render, startApp } from '../../../../testing/app';
import { failReads } from '../../../../testing/failing-reads';
import { Progress } from '../../../storage/progress';
import { LessonCards } from './lesson-cards';

it('counts no lessons while they cannot be read, and then ticks them', async () => {
  await startApp();
  await TestBed.inject(Progress).put('lesson/1-1', { done: true });
  const recover = failReads();
  const { element } = await render(LessonCards);
  await eventually(() => expect(element.textContent).toContain('can’t be read right now'));
  expect(element.querySelector('progress, .next')).toBeNull();
  recover();
  await eventually(() => expect(element.textContent).toContain('1 of 9 done'));
});
