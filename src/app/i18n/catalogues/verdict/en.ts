export const en = {
  verdict: {
    title: {
      luck: 'Bad luck',
      worseGuess: 'Bad luck, but not the best guess',
      early: 'Guessed too early',
      tangled: 'Too complex to judge',
      wrongFlag: 'A flag was wrong',
      avoidable: 'Avoidable',
      pattern: 'Avoidable: {{theme}}',
    },
    spokenTitle: '{{title}}.',
    theme: {
      'one-clue': 'one number gave the answer',
      '1-1': 'the 1-1 pattern',
      '1-2': 'the 1-2 pattern',
      '1-2-1': 'the 1-2-1 pattern',
      '1-2-2-1': 'the 1-2-2-1 pattern',
      reduction: 'subtracting known mines',
      chain: 'combining several numbers',
      count: 'counting the mines',
    },
    firstClick: 'Nothing was open yet, so nothing could have warned you.',
    bestGuess: 'You had to guess, and no cell had better odds than your {{risk}}% risk.',
    worseGuess: 'You had to guess. Your cell had a risk of {{risk}}%, and the safest {{lowest}}%.',
    tangled: 'No safe cell was found. Your cell had a risk of about {{risk}}%.',
    unavoidable:
      'No number could ever have settled this cell, so you were right to take its {{risk}}% risk now.',
    early:
      'A guess was coming anyway, but open the safe cells first: they might have changed its {{risk}}% risk.',
    earlyEstimate:
      'This may have needed a guess anyway, but open the safe cells first. Its risk was about {{risk}}%.',
    needless: 'You took a risk of {{risk}}% while another cell was certainly safe.',
    needlessEstimate: 'You took a risk of about {{risk}}% while another cell was certainly safe.',
    provableMine: 'The numbers proved it was a mine.',
    strict: 'Another cell was certainly safe, and in Strict such a guess always loses.',
    unkept: 'This mode should have forgiven that guess, but the solver could not move the mine.',
    flagAvoidable: 'The flag let the chord open a mine. Avoidable: {{theme}}.',
    flagGuessed: 'The flag was a guess, so the chord had a risk of {{risk}}%.',
    showWhy: 'Show why',
    showSafe: 'Show a safe cell',
    showSafest: 'Show the safest',
    safest: 'The safest cell was {{cell}}, with a risk of {{lowest}}%.',
    lesson: 'Learn this',
    before: 'The board before your last move',
    done: 'Done',
  },
  fair: {
    noSolver:
      'The solver could not load, so forced guesses can’t be forgiven. Check the connection and start a new game.',
    fixed: 'These mines stay where they are, so guesses aren’t forgiven here.',
    odds: {
      fair: 'A guess that this mode forgives shows 0.',
      strict: 'A guess that this mode forgives shows 0. Opening any cell above 0 loses.',
    },
  },
  luck: {
    none: 'No guesses.',
    guesses: {
      one: '{{count}} guess. The chance of surviving it was {{odds}}.',
      other: '{{count}} guesses. The chance of surviving them all was {{odds}}.',
    },
    oneIn: '1 in {{n}}',
  },
};
