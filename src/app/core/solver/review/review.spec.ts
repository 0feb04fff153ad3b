import * as fc from 'fast-check';
import { BOARD_F, chord, gameOf, mark, open, play } from '../../../../testing/boards';
import { bruteForceOdds } from '../../../../testing/oracle';
import { luckyGame, positionsOf } from '../../../../testing/review-games';
import { check } from '../../../../testing/seeded';
import { CellMove } from '../../engine/move';
import { explainMove, judgeLoss, reviewGame } from './review';
import { Judge } from './review-judge';

/** Opening cell 0 shows `01....`: cell 2 is a provable mine, and nothing is safe. */
const STRIP = ['..*..*'];
const START = open(0, 0);

describe('reviewGame', () => {
  it.each([
    ['first-click', gameOf(STRIP, open(0, 2)), { risk: 0 }],
    ['forced-guess', gameOf(STRIP, START, open(0, 5)), { risk: 1 / 3, lowestRisk: 1 / 3 }],
    ['provable-mine', gameOf(STRIP, START, open(0, 2)), { risk: 1, lowestRisk: 1 / 3 }],
    [
      'needless-guess',
      gameOf(['..*...*'], START, open(0, 3), open(0, 6)),
      { risk: 0.5, safeCell: 4 },
    ],
  ])('finds a loss by %s', (verdict, game, figures) => {
    const { loss } = reviewGame(game);
    expect(loss).toMatchObject({
      verdict,
      exact: true,
      index: game.moves.length - 1,
      wrongFlags: [],
    });
    for (const [name, value] of Object.entries(figures)) {
      expect(loss).toHaveProperty(name, expect.closeTo(value, 9));
    }
    expect(judgeLoss(game)).toBe(verdict);
  });

  it('judges a chord by its riskiest cell, and names the wrong flag behind it', () => {
    const game = gameOf(BOARD_F, open(2, 2), mark(4, 1), chord(3, 0));
    expect(reviewGame(game).loss).toMatchObject({
      kind: 'chord',
      verdict: 'provable-mine',
      cell: 15,
      target: 20,
      exploded: [20],
      wrongFlags: [21],
    });
  });

  it('judges only moves that open something, and times each from the one before', () => {
    const moves = [mark(0, 0), open(2, 2), open(2, 2), chord(3, 0), open(4, 1), open(4, 1)];
    const game = gameOf(BOARD_F, ...moves);
    const review = reviewGame(game);
    expect(review.moves).toMatchObject([
      { index: 1, verdict: 'first-click', at: 1000, cell: 12, gap: 0 },
      { index: 4, verdict: 'safe', at: 4000, cell: 21, gap: 3000 },
    ]);
    expect(review.counts).toMatchObject({ 'first-click': 1, safe: 1, 'needless-guess': 0 });
    expect([review.loss, judgeLoss(game)]).toEqual([undefined, undefined]);
  });

  it('reviews a game whose mines were never laid', () => {
    expect(reviewGame({ ...gameOf(STRIP, mark(0, 0)), layout: null }).moves).toEqual([]);
  });

  it('lists the longest hesitations, reports progress, and gives plain data', () => {
    const shares: number[] = [];
    const game = luckyGame({ rows: 9, cols: 9, mines: 15 }, 'pace', 10);
    const review = reviewGame(game, (share) => shares.push(share));
    const gaps = review.moves.map(({ gap }) => gap).sort((a, b) => b - a);
    expect(review.hesitations.map(({ gap }) => gap)).toEqual(gaps.slice(0, 3));
    expect(shares.length).toBeGreaterThan(10);
    expect(shares).toEqual([...shares.slice(0, -1).sort((a, b) => a - b), 1]);
    expect(JSON.parse(JSON.stringify(review))).toEqual(review);
  });

  it('agrees with brute force on every move of small games', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const game = luckyGame({ rows: 4, cols: 4, mines: 4 }, `${seed}`, 40);
      const positions = positionsOf(game);
      for (const move of reviewGame(game).moves.slice(1)) {
        const odds = bruteForceOdds(positions[move.index - 1]);
        const lowest = Math.min(...odds.filter((risk) => risk >= 0));
        const guess = lowest ? /^forced-guess$/ : /^(unavoidable|early|needless)-guess$/;
        expect(move.verdict).toMatch(odds[move.cell] ? guess : /^safe$/);
        expect(move.risk).toBeCloseTo(odds[move.cell], 9);
        expect(move.lowestRisk).toBeCloseTo(lowest, 9);
        if (move.verdict !== 'needless-guess') continue;
        expect(odds[move.safeCell!]).toBe(0);
        expect(explainMove(positions[move.index - 1], move.target).safe?.cell).toBe(move.safeCell);
      }
    });
    check(property, 60);
  });
});

describe('Judge', () => {
  it('judges on old odds, as estimates, once it has used up its solves', () => {
    const game = luckyGame({ rows: 9, cols: 9, mines: 30 }, 'wild', 100);
    const [first, ...rest] = positionsOf(game);
    const judge = new Judge(first, 0);
    let before = first;
    const judgements = rest.map((after, index) => {
      const judgement = judge.judge(before, [(game.moves[index + 1] as CellMove).cell]);
      if (after.outcome.kind === 'opened') judge.observe(after, after.outcome.opened);
      before = after;
      return judgement;
    });
    const guesses = judgements.filter(({ verdict }) => verdict !== 'safe');
    expect(guesses.slice(0, 6).map(({ exact }) => Number(exact))).toEqual([1, 0, 1, 0, 0, 1]);
    expect(guesses.filter(({ risk }) => !(risk > 0 && risk < 1))).toEqual([]);
  });
});

describe('explainMove', () => {
  it('proves the mine that was opened, and the safe cell that was passed over', () => {
    expect(explainMove(play(BOARD_F, open(2, 2)), 20)).toMatchObject({
      target: { cell: 20, isMine: true },
      safe: { cell: 21, isMine: false },
    });
  });

  it('gives the same proofs whatever is flagged', () => {
    const flagged = play(BOARD_F, open(2, 2), mark(4, 1));
    expect(explainMove(flagged, 20)).toEqual(explainMove(play(BOARD_F, open(2, 2)), 20));
  });

  it('has no proof for a first click or a forced guess', () => {
    expect([explainMove(play(STRIP), 0), explainMove(play(STRIP, START), 5)]).toEqual([{}, {}]);
  });
});
