import { BOARD_F, gameOf, mark, open } from '../../../testing/boards';
import { challengeOf, dataOf } from '../../../testing/challenges';
import { Game } from '../engine/game';
import { readChallenge } from './challenge/challenge-link';
import { readReplay } from './read';
import { writeRawvf } from './programs/write-rawvf';

describe('a Fair game keeps its mode and its saved guess', () => {
  const drawn = gameOf(BOARD_F, open(2, 2), mark(4, 0), open(4, 1));
  const rules = { ...drawn.rules, mode: 'fair' } as const;
  const moves = drawn.moves.map((move, at) =>
    at === 2 ? { ...move, wasSaved: true as const } : move,
  );
  const game: Game = { ...drawn, rules, moves };

  it('in a challenge link, where fixed mines stay fixed too', () => {
    for (const each of [rules, { ...rules, isFixed: true as const }]) {
      const data = dataOf(challengeOf({ ...game, rules: each }));
      expect(readChallenge(data)).toMatchObject({ value: { game: { rules: each, moves } } });
    }
  });

  it('in a RAWVF file', () => {
    const bytes = new TextEncoder().encode(writeRawvf({ game, path: [] }));
    expect(readReplay(bytes)).toMatchObject({ value: { game: { rules, moves } } });
  });
});
