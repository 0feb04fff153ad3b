import { LEVELS, Mode } from '../engine/levels';
import { playByHints } from './autoplay';

const play = (mode: Mode, games: number) =>
  Array.from({ length: games }, (_, seed) => [...playByHints(LEVELS.beginner, mode, `${seed}`)]);
const wins = (games: ReturnType<typeof play>) =>
  games.filter((game) => game.at(-1)!.status === 'won').length;

describe('playByHints', () => {
  it('wins every no-guess game', () => {
    expect(wins(play('no-guess', 50))).toBe(50);
  });

  it('wins about nine classic Beginner games in ten', () => {
    const won = wins(play('classic', 200));
    expect(won).toBeGreaterThan(170);
    expect(won).toBeLessThan(195);
  });

  it('starts with a zero at row 3, column 3 in the opening mode', () => {
    expect(play('opening', 20).map(([first]) => first.cells[20])).toEqual(new Array(20).fill(0));
  });
});
