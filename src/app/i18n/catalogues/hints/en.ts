export const en = {
  hints: {
    unopened: 'Nothing is open yet, so there are no numbers to go by.',
    cleared: 'Every safe cell is already open.',
    safeExists: 'There is a safe move.',
    flagIsWrong: 'At least one of your flags is wrong.',
    noneSafe: 'No cell is certain to be safe, so you have to guess.',
    noneFound:
      'This position is too tangled to work out in full. No safe cell was found, but there may be one.',

    lookIn: 'Look in rows {{row}} to {{row2}}, columns {{col}} to {{col2}}.',
    nudgeSingle: 'Find a number whose mines are all certain.',
    nudgeOverlap: 'Compare two numbers that share covered cells.',
    nudgeChain: 'Suppose that a cell is a mine, and see what would follow.',
    nudgeTotal: 'Count how many mines are left.',
    checkFlags: 'A flag is wrong in rows {{row}} to {{row2}}, columns {{col}} to {{col2}}.',
    flagThere: 'One of the flags there is wrong.',
    guessIn: 'A good place to guess is in rows {{row}} to {{row2}}, columns {{col}} to {{col2}}.',

    guess: 'The best guess is row {{row}}, column {{col}}, with a risk of {{percent}}%.',
    guessEstimate:
      'A fair guess is row {{row}}, column {{col}}, with an estimated risk of {{percent}}%.',
    guessFlagged: 'You have flagged it, but it is not a certain mine.',
    cellIsSafe: 'Row {{row}}, column {{col}} is safe.',
    cellIsMine: 'Row {{row}}, column {{col}} is a mine.',
    wrongFlag: 'The flag at row {{row}}, column {{col}} is wrong: that cell is safe.',

    allMines: {
      one: 'The {{value}} at row {{row}}, column {{col}} has only one covered neighbour, so that is a mine.',
      other:
        'The {{value}} at row {{row}}, column {{col}} has only {{count}} covered neighbours, so all of them are mines.',
    },
    bothMines:
      'The {{value}} at row {{row}}, column {{col}} has only two covered neighbours, so both are mines.',
    allMinesLeft: {
      one: 'That leaves the {{value}} at row {{row}}, column {{col}} only one neighbour that can be its mine.',
      other:
        'That leaves the {{value}} at row {{row}}, column {{col}} only {{count}} neighbours that can be mines, so they all are.',
    },
    zero: 'The blank cell at row {{row}}, column {{col}} touches no mine, so all its neighbours are safe.',
    satisfied: {
      one: 'That gives the {{value}} at row {{row}}, column {{col}} its mine, so its other covered neighbours are safe.',
      other:
        'That gives the {{value}} at row {{row}}, column {{col}} its {{count}} mines, so its other covered neighbours are safe.',
    },
    satisfiedLast: {
      one: 'That gives the {{value}} at row {{row}}, column {{col}} its mine, so its other covered neighbour is safe.',
      other:
        'That gives the {{value}} at row {{row}}, column {{col}} its {{count}} mines, so its last covered neighbour is safe.',
    },

    needsMore: {
      one: 'The {{value}} at row {{row}}, column {{col}} touches one known mine, so it needs {{needs}} more.',
      other:
        'The {{value}} at row {{row}}, column {{col}} touches {{count}} known mines, so it needs {{needs}} more.',
    },
    leaveOutSafe: {
      one: 'Leave out the safe cell beside the {{value}} at row {{row}}, column {{col}}.',
      other:
        'Leave out the {{count}} safe cells beside the {{value}} at row {{row}}, column {{col}}.',
    },
    sharedAtMost: {
      one: 'The {{value}} at row {{row}}, column {{col}} allows at most one mine in the cells that it shares with the {{value2}} at row {{row2}}, column {{col2}}.',
      other:
        'The {{value}} at row {{row}}, column {{col}} allows at most {{count}} mines in the cells that it shares with the {{value2}} at row {{row2}}, column {{col2}}.',
    },
    restMines: {
      one: 'The {{value}} at row {{row}}, column {{col}} has just one other covered neighbour, so that is a mine.',
      other:
        'The {{value}} at row {{row}}, column {{col}} has just {{count}} other covered neighbours, so they are mines.',
    },
    sharedExactly: {
      one: 'It still needs one mine from the shared cells.',
      other: 'It still needs {{count}} mines from the shared cells.',
    },
    sharedAtLeast: {
      one: 'The {{value}} at row {{row}}, column {{col}} has only one covered neighbour that the {{value2}} at row {{row2}}, column {{col2}} does not touch, so the cells that they share must hold at least {{needs}} of its mines.',
      other:
        'The {{value}} at row {{row}}, column {{col}} has only {{count}} covered neighbours that the {{value2}} at row {{row2}}, column {{col2}} does not touch, so the cells that they share must hold at least {{needs}} of its mines.',
    },
    sharedAll: {
      one: 'Wherever the {{value}} at row {{row}}, column {{col}} has its mine, that mine also touches the {{value2}} at row {{row2}}, column {{col2}}.',
      other:
        'Wherever the {{value}} at row {{row}}, column {{col}} has its {{count}} mines, they also touch the {{value2}} at row {{row2}}, column {{col2}}.',
    },
    restSafe: {
      one: 'That is all that the {{value}} at row {{row}}, column {{col}} needs, so its remaining covered neighbour is safe.',
      other:
        'That is all that the {{value}} at row {{row}}, column {{col}} needs, so its {{count}} remaining covered neighbours are safe.',
    },

    knownMine: 'Numbers nearby prove a mine at row {{row}}, column {{col}}.',
    knownTwoMines:
      'Numbers nearby prove mines at row {{row}}, column {{col}} and at row {{row2}}, column {{col2}}.',
    knownThreeMines:
      'Numbers nearby prove mines at row {{row}}, column {{col}}, at row {{row2}}, column {{col2}} and at row {{row3}}, column {{col3}}.',
    knownMines: 'Numbers nearby prove {{count}} of the mines around here.',
    knownSafe: {
      one: 'Numbers nearby prove that row {{row}}, column {{col}} is safe.',
      other: 'Numbers nearby prove {{count}} cells safe, among them row {{row}}, column {{col}}.',
    },

    supposeMine: 'Suppose that row {{row}}, column {{col}} were a mine.',
    supposeSafe: 'Suppose that row {{row}}, column {{col}} were safe.',
    thenSafe:
      'Then the {{value}} at row {{row}}, column {{col}} would have all its mines, and its other neighbours would be safe.',
    thenMines:
      'Then the {{value}} at row {{row}}, column {{col}} would need a mine in every neighbour that it has left.',
    thenOverlap:
      'Then comparing the {{value}} at row {{row}}, column {{col}} with the {{value2}} at row {{row2}}, column {{col2}} would settle the cells that they do not share.',
    moreLinks: 'Carry on from number to number for {{count}} more steps.',
    tooMany: 'But then the {{value}} at row {{row}}, column {{col}} would touch too many mines.',
    tooFew: 'But then the {{value}} at row {{row}}, column {{col}} could not get enough mines.',
    clash:
      'But then the {{value2}} at row {{row2}}, column {{col2}} would need more mines in the cells that it shares with the {{value}} at row {{row}}, column {{col}} than that number allows.',
    casesSafe:
      'Try every way to place mines around the {{value}} at row {{row}}, column {{col}} and {{count}} more numbers linked to it: none puts a mine on this cell.',
    casesMine:
      'Try every way to place mines around the {{value}} at row {{row}}, column {{col}} and {{count}} more numbers linked to it: each puts a mine on this cell.',

    total: {
      one: 'The board has only one mine.',
      other: 'The board has {{count}} mines in all.',
    },
    totalPlaced: {
      one: 'The numbers show where the only mine is, so every other covered cell is safe.',
      other: 'The numbers show where all {{count}} mines are, so every other covered cell is safe.',
    },
    totalLeft: 'The numbers place {{placed}} of the {{total}} mines, which leaves {{count}}.',
    totalUsedByOne: {
      one: 'The {{value}} at row {{row}}, column {{col}} needs that one, so none is left for cells farther away.',
      other:
        'The {{value}} at row {{row}}, column {{col}} needs those {{count}}, so none is left for cells farther away.',
    },
    totalUsedByTwo: {
      one: 'The {{value}} at row {{row}}, column {{col}} and the {{value2}} at row {{row2}}, column {{col2}} need that one, so none is left for cells farther away.',
      other:
        'The {{value}} at row {{row}}, column {{col}} and the {{value2}} at row {{row2}}, column {{col2}} need those {{count}} between them, so none is left for cells farther away.',
    },
    totalUsedByMany: {
      one: 'The {{value}} at row {{row}}, column {{col}} and {{others}} other numbers need that one, so none is left for cells that they do not touch.',
      other:
        'The {{value}} at row {{row}}, column {{col}} and {{others}} other numbers need those {{count}} between them, so none is left for cells that they do not touch.',
    },
    totalTooMany: {
      one: 'Then one mine would not be enough to satisfy the numbers.',
      other: 'Then {{count}} mines would not be enough to satisfy the numbers.',
    },
    totalTooFew: 'Then the numbers would leave too little room for that many.',
    totalMismatch: 'Then no way to satisfy the numbers would use exactly that many.',

    pattern:
      'The numbers from row {{row}}, column {{col}} to row {{row2}}, column {{col2}} form the {{name}} pattern.',
    patternReduced:
      'Less their known mines, the numbers from row {{row}}, column {{col}} to row {{row2}}, column {{col2}} form the {{name}} pattern.',
    pair: 'This is the {{name}} pattern.',
    pairReduced: 'Once known mines are subtracted, this is the {{name}} pattern.',
    ruleOf121: 'In that pattern the mines are always opposite the two 1s.',
    ruleOf1221: 'In that pattern the mines are always opposite the two 2s.',
  },
};
