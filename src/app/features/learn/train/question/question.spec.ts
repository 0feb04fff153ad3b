import { viewOf } from '../../../../../testing/views';
import { Question, choiceIn } from './question';

const ask = (drawing: string, mines: number, known: Partial<Question>): Question => ({
  ...viewOf([drawing], mines),
  ...{ layout: new Uint8Array(drawing.length), safe: [], target: 0, ...known },
});

describe('choiceIn', () => {
  const question = ask('.1...1F', 2, { safe: [3, 4] });

  it.each([
    ['any safe cell', 'open', 3, { cell: 3, isRight: true }],
    ['a guess', 'open', 0, { cell: 0, isRight: false }],
    ['a chord onto safe cells', 'chord', 5, { cell: 4, isRight: true }],
    ['a chord that lacks its flags', 'chord', 1, undefined],
    ['a chord off the grid', 'chord', -1, undefined],
    ['a click on a flag', 'open', 6, undefined],
    ['a flag', 'mark', 0, undefined],
  ] as const)('judges %s', (_, kind, cell, choice) => {
    expect(choiceIn(question, question, { kind, cell })).toEqual(choice);
  });

  it('calls a chord wrong that rests on a guessed flag', () => {
    const board = viewOf(['F1...1F'], 2);
    expect(choiceIn(question, board, { kind: 'chord', cell: 1 })).toEqual({
      cell: 2,
      isRight: false,
    });
  });

  it.each([
    ['mark', 4, true],
    ['mark', 0, false],
    ['open', 0, false],
  ] as const)('wants a certain mine where no cell is safe: %s %i', (kind, cell, isRight) => {
    const stuck = ask('.1...1', 2, { provenMines: [4] });
    expect(choiceIn(stuck, stuck, { kind, cell })).toEqual({ cell, isRight });
  });
});
