export const en = {
  hints: {
    unopened: 'Nothing is open yet, so there are no numbers to go by.',
    cleared: 'Every safe cell is already open.',
    safeExists: 'There is a safe move.',
    flagIsWrong: 'At least one of your flags is wrong.',
    noneSafe: 'No cell is certain to be safe, so you have to guess.',
    noneFound:
      'This position is too complex to work out in full. No safe cell was found, but there may be one.',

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
      'A reasonable guess is row {{row}}, column {{col}}, with an estimated risk of {{percent}}%.',
    guessFlagged: 'You have flagged it, but it is not a certain mine.',
    freeGuess:
      'No safe cell was found, so this mode forgives your guess. Only a certain mine can lose.',
    tryGuess: 'Try row {{row}}, column {{col}}.',
    forgiven:
      'Row {{row}}, column {{col}} needs a guess whatever you do, so this mode makes it safe.',
    unforgiven:
      'Row {{row}}, column {{col}} is not proven, and another cell is safe. In Strict, opening it loses.',
    risk: 'Row {{row}}, column {{col}} can’t be proven either way. Its chance of a mine is {{percent}}%.',
    riskEstimate:
      'No proof was found for row {{row}}, column {{col}}. Its chance of a mine is about {{percent}}%.',
    safeElsewhere: 'Another cell is certainly safe.',
    cellIsSafe: 'Row {{row}}, column {{col}} is safe.',
    cellIsMine: 'Row {{row}}, column {{col}} is a mine.',
    wrongFlag: 'The flag at row {{row}}, column {{col}} is wrong: that cell is safe.',

    oneMine:
      '{{clue}} needs 1 mine and touches just 1 covered cell, so row {{row}}, column {{col}} is a mine.',
    oneMineLeft:
      '{{clue}} has just 1 cell left for its mine, so row {{row}}, column {{col}} is a mine.',
    allMines:
      '{{clue}} needs {{count}} mines and touches just {{count}} covered cells, so each is a mine.',
    allMinesLeft: '{{clue}} has just {{count}} cells left for its mines, so each is a mine.',
    zero: '{{clue}} is blank, so it touches no mine: its covered cells are safe.',
    satisfied: {
      one: '{{clue}} needs 1 mine, and already touches a marked one.',
      other: '{{clue}} needs {{count}} mines, and already touches {{count}} marked ones.',
    },
    othersSafe: {
      one: 'So its 1 remaining cell is safe.',
      other: 'So its {{count}} remaining cells are safe.',
    },

    needsMore: {
      one: '{{clue}} has 1 marked mine and needs {{needs}} more.',
      other: '{{clue}} has {{count}} marked mines and needs {{needs}} more.',
    },
    sharedAll: {
      one: '{{clue}} has only the shaded cells left, so they hold 1 mine.',
      other: '{{clue}} has only the shaded cells left, so they hold {{count}} mines.',
    },
    sharedAtMost: {
      one: '{{clue}} allows at most 1 mine in the shaded cells.',
      other: '{{clue}} allows at most {{count}} mines in the shaded cells.',
    },
    restMines: {
      one: '{{clue}} needs {{needs}}, so its 1 remaining cell is a mine.',
      other: '{{clue}} needs {{needs}}, so its {{count}} remaining cells are mines.',
    },
    restSafe: {
      one: 'That is all that {{clue}} needs, so its 1 remaining cell is safe.',
      other: 'That is all that {{clue}} needs, so its {{count}} remaining cells are safe.',
    },

    supposeMine: 'Suppose that row {{row}}, column {{col}} were a mine, and see what would follow.',
    supposeSafe: 'Suppose that row {{row}}, column {{col}} were safe, and see what would follow.',
    supposeAlsoMine: 'Nothing more follows yet, so try row {{row}}, column {{col}} as a mine too.',
    supposeAlsoSafe: 'Nothing more follows yet, so try row {{row}}, column {{col}} as safe.',
    supposing: 'In that case:',
    tooMany: {
      one: 'But {{clue}} allows {{value}}, and would touch 1 mine.',
      other: 'But {{clue}} allows only {{value}}, and would touch {{count}} mines.',
    },
    tooFew: {
      one: 'But {{clue}} needs 1 mine, and would have no cell left for it.',
      other: 'But {{clue}} needs {{count}} mines, and would have room for {{room}}.',
    },
    clash: {
      one: 'But {{clue}} needs {{needs}}, and at least 1 would have to lie there.',
      other: 'But {{clue}} needs {{needs}}, and at least {{count}} would have to lie there.',
    },
    refutedSafe: 'That is impossible. So row {{row}}, column {{col}} can’t be a mine: it is safe.',
    refutedMine: 'That is impossible. So row {{row}}, column {{col}} can’t be safe: it is a mine.',
    casesSafe:
      'Try every way to give the lettered numbers their mines: none puts a mine on row {{row}}, column {{col}}.',
    casesMine:
      'Try every way to give the lettered numbers their mines: each puts a mine on row {{row}}, column {{col}}.',

    total: { one: 'The board has only 1 mine.', other: 'The board has {{count}} mines in all.' },
    totalLeft: {
      one: '1 is marked, which leaves {{left}}.',
      other: '{{count}} are marked, which leaves {{left}}.',
    },
    totalExceeded: { one: 'But 1 would be marked.', other: 'But {{count}} would be marked.' },
    outlinesHold: {
      one: 'The lettered numbers need exactly 1 in the outlined cells.',
      other: 'The lettered numbers need exactly {{count}} in the outlined cells.',
    },
    outlinesAtLeast: {
      one: 'Even sharing all that they can, the lettered numbers need at least 1 in the outlined cells.',
      other:
        'Even sharing all that they can, the lettered numbers need at least {{count}} in the outlined cells.',
    },
    outlinesAtMost: {
      one: 'Even sharing as few as they can, the lettered numbers allow at most 1 in the outlined cells.',
      other:
        'Even sharing as few as they can, the lettered numbers allow at most {{count}} in the outlined cells.',
    },
    noneElsewhere: 'None is left for any other cell, so row {{row}}, column {{col}} is safe.',
    allElsewhere: {
      one: 'Just 1 other covered cell is left for the rest, so it is a mine.',
      other: 'Just {{count}} other covered cells are left for the rest, so each is a mine.',
    },
    totalTooMany: 'That is more than are left.',
    totalTooFew: {
      one: 'That leaves 1 other covered cell: too few for the rest.',
      other: 'That leaves {{count}} other covered cells: too few for the rest.',
    },
    totalMismatch: 'But no way to satisfy the lettered numbers fits that count.',

    patternAhead: 'One more step shows a pattern.',
    pattern: 'The lettered numbers form the {{name}} pattern.',
    patternReduced:
      'After subtracting the marked mines, the lettered numbers form the {{name}} pattern.',
    pair: 'This is the {{name}} pattern.',
    pairReduced: 'After subtracting the marked mines, this is the {{name}} pattern.',
    ruleOf121: 'In that pattern the mines are always opposite the two 1s.',
    ruleOf1221: 'In that pattern the mines are always opposite the two 2s.',
  },
  proof: {
    label: 'Proof',
    back: 'Back',
    next: 'Next',
    step: 'Step {{step}} of {{count}}',
    stepSpoken: 'Step {{step}} of {{count}}.',
    counter: 'The mine counter goes by your flags instead, so it shows {{count}}.',
    earlier: 'Earlier steps prove the marked cells.',
    clueIs: '{{clue}} is the {{value}} at {{cell}}.',
    knownMines: 'Marked as mines: {{cells}}.',
    knownSafe: 'Marked as safe: {{cells}}.',
    shaded: 'Shaded, since both touch them: {{cells}}.',
    mines: 'Mine: {{cells}}.',
    safe: 'Safe: {{cells}}.',
    ifMines: 'Would be a mine: {{cells}}.',
    ifSafe: 'Would be safe: {{cells}}.',
    between: '; ',
    manyCells: '{{count}} cells',
  },
};
