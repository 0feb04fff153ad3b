import { eventually, render, startApp } from '../../../testing/app';
import { failReads } from '../../../testing/failing-reads';
import { finish, winOf } from '../../../testing/stored-rows';
import { BoardCard } from './board-card';

it('does not show a won board as unplayed while games cannot be read', async () => {
  await startApp();
  await finish(winOf('win', 1000, { daily: '2026-12-01' }));
  const recover = failReads();
  const inputs = { date: '2026-12-01', level: 'beginner', leads: false };
  const { element } = await render(BoardCard, inputs);
  await eventually(() => expect(element.textContent).toContain('can’t be read right now'));
  expect(element.textContent).not.toContain('Play');
  recover();
  await eventually(() => expect(element.textContent).toContain('Won in 1.000 s.'));
});
