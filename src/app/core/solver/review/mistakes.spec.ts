import { BOARD_F, gameOf, mark, open, picture } from '../../../../testing/boards';
import { luckyGame } from '../../../../testing/review-games';
import { deal } from '../../engine/deal';
import { layoutToHex } from '../../engine/layout';
import { seededRandom } from '../../engine/random';
import { explainLoss } from './explain-loss';
import { LEVELS } from '../../engine/levels';
import { findMistakes, lossTheme, positionBefore } from './mistakes';

describe('mistakes', () => {
  const lost = gameOf(BOARD_F, open(2, 2), mark(0, 0), mark(4, 1), open(4, 2));

  it('gives the board before a provable mine, without the wrong flag', () => {
    const [mistake] = findMistakes(lost);
    expect(mistake).toEqual({ move: 3, cell: 22 });
    const position = positionBefore(lost, mistake)!;
    expect(position).toMatchObject({ safe: [21], target: 21, played: 22 });
    expect(picture(position)).toEqual(['F1000', '11000', '00000', '12110', '...10']);
  });

  it('finds the needless guesses of a won game, and none in careful play', () => {
    const game = luckyGame(LEVELS.intermediate, 'gambler', 30);
    const mistakes = findMistakes(game);
    expect(mistakes.length).toBeGreaterThan(3);
    for (const mistake of mistakes) {
      const { safe, target } = positionBefore(game, mistake)!;
      expect(safe).toContain(target);
      expect(safe).not.toContain(mistake.cell);
    }
    expect(findMistakes(luckyGame(LEVELS.intermediate, 'gambler', 0))).toEqual([]);
  });

  it('has nothing to ask about a move that is not in the game', () => {
    expect(positionBefore(lost, { move: 9, cell: 22 })).toBeUndefined();
  });

  it('names the theme of an avoidable loss only', () => {
    expect(lossTheme(lost)).toBe('one-clue');
    expect(lossTheme(gameOf(BOARD_F, open(1, 1), open(0, 0)))).toBeUndefined();
  });

  it('files a loss under the theme that its verdict names', () => {
    const rules = { ...LEVELS.expert, mode: 'opening', questionMarks: false } as const;
    const [first, fatal] = [3 * 30 + 4, 8 * 30 + 6];
    const layout = layoutToHex(deal(rules, 'opening', first, seededRandom('qa4')));
    const moves = [first, fatal].map((cell, at) => ({ kind: 'open' as const, cell, at }));
    const game = { ...lost, rules, layout, moves };
    expect([explainLoss(game)?.theme, lossTheme(game)]).toEqual(['chain', 'chain']);
  });
});
