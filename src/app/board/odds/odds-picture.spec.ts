import { viewOf } from '../../../testing/views';
import { oddsPicture } from './odds-picture';

describe('oddsPicture', () => {
  const view = viewOf(['1F...', '.....', '.....', '.....', '.....'], 5);
  const odds: Record<number, number> = { 1: 78, 5: 22, 6: 0 };
  const covered = [...view.cells.keys()].slice(1);
  const picture = oddsPicture(view, new Map(covered.map((c) => [c, { odds: odds[c] ?? 19 }])), 20);

  it('prints the frontier, with a deeper shade for a higher risk', () => {
    expect(picture.frontier).toEqual([
      { cell: 1, odds: 78, shade: 5, aside: true },
      { cell: 5, odds: 22, shade: 2, aside: false },
      { cell: 6, odds: 0, shade: 0, aside: false },
    ]);
  });

  it('gives the interior one figure, clear of the frontier', () => {
    expect(picture.interior?.cells).toHaveLength(21);
    expect(picture.interior?.figure).toMatchObject({ cell: 16, odds: 19 });
  });
});
