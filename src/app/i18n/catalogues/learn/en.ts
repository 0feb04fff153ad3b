export const en = {
  learn: {
    title: 'Learn',
    heading: 'Learn by playing',
    invitation:
      'Short lessons on real boards, from your first click to guessing well. Nothing here can explode.',
    allDone: 'You have finished every lesson. Puzzles turn what you know into speed.',
    start: 'Start the first lesson',
    nextLesson: 'Next lesson: {{name}}',
    drill: 'Practise with puzzles',
    mixedDrill: 'Practise with mixed puzzles',
    lessons: 'Lessons',
    unread: 'Your progress can’t be read right now',
    doneCount: '{{done}} of {{all}} done',
    done: 'Done',
  },
  lesson: {
    all: 'All lessons',
    progress: 'Board {{number}} of {{count}}',
    unknown: 'There is no lesson “{{id}}”. The lessons are: {{ids}}.',
    continue: 'Continue',
    closeProof: 'Got it',
    rest: 'Now finish the board, with all that you know.',
    cleared: 'Cleared, by logic alone.',
    complete: 'Lesson complete!',
    marked: 'The marked cell is at {{cell}}.',
    highlighted: 'Highlighted: {{clues}}.',
    clue: 'the {{value}} at {{cell}}',
    task: {
      start: 'Open the marked cell.',
      open: {
        one: 'Open {{count}} safe cell.',
        other: 'Open {{count}} safe cells.',
      },
      flag: {
        one: 'Flag {{count}} mine.',
        other: 'Flag {{count}} mines.',
      },
      unflag: 'Remove the wrong flag.',
      chord: 'Chord on the highlighted number.',
      find: 'Open a cell that is certainly safe.',
      clear: {
        one: 'Open the last safe cell.',
        other: 'Open all {{count}} safe cells.',
      },
      guess: 'Choose a cell with the least risk.',
    },
    mouse: {
      open: 'Click a cell, or press Enter on it.',
      flag: 'Right click a cell, or press F on it.',
      chord: 'Press both mouse buttons on it, Shift + click it, or press Enter on it.',
      both: 'Click or Enter opens. Right click or F flags.',
    },
    touch: {
      open: 'Tap a cell.',
      flag: 'Touch and hold a cell.',
      chord: 'Tap the number.',
      both: 'Tap to open, hold to flag.',
    },
    flagMode: 'Flag mode is on, so a tap or click flags. The flag button turns it off.',
    alreadyOpen: 'That cell is open already. Choose a covered one.',
    notChord: 'That wasn’t a chord. You can also open the number’s cells one by one.',
    notStart: 'In a game you can start anywhere. Here, start at the marked cell.',
    notYet: 'That is safe too, well spotted. Leave it for now.',
    flagIsRight: 'That flag is right, so leave it there.',
    flagOnSafe: 'No mine is there.',
    flagIsGuess: 'That flag would be a guess: the cell’s chance of a mine is {{percent}}%.',
    openedMine: 'That would have lost the game.',
    chordOnMine: 'That chord would have hit a mine.',
    openedGuess: 'That would be a guess: the chance of a mine is {{percent}}%.',
    riskyGuess: 'That cell’s risk is {{percent}}%, and another’s is lower.',
    goodGuess: 'Yes: {{percent}}%, and no cell is safer.',
    nextMove: 'Here is a move.',
    safest: 'No cell is safer than row {{row}}, column {{col}}, at {{percent}}%.',
  },
  lessons: {
    'one-clue': {
      name: 'Reading a number',
      about: 'What a number tells you. Start here if you are new.',
      start:
        'Mines hide under some of these cells. You win by opening all the others. In a game your first cell is always safe.',
      mine: 'A number counts the mines that touch it, diagonals too. The highlighted 1 touches just one covered cell, so that cell is its mine.',
      safe: 'This 1 touches your flag, so its one mine is found. Its other covered cell can’t be a mine.',
      last: 'This 1 touches your flag too. What does that say of its other covered cell?',
      won: 'Every safe cell is open, so you have won, and without a single guess.',
      two: 'Larger numbers work the same way. This 2 touches just two covered cells.',
      corner:
        'A 1 at a corner is a good place to look, since it often touches just one covered cell.',
      three: 'Count the flags around this 3. All its mines are found.',
      rules:
        'Two rules play most of the game. If a number has only as many covered cells as mines, flag them. If its mines are all flagged, open the rest.',
      practice:
        'Now a board of your own. Find a number with just enough covered cells, then one whose mines are all found.',
    },
    'flags-and-chords': {
      name: 'Flags and chords',
      about: 'Open several cells with one press.',
      flag: 'A flag is your note that a cell is a mine, and it keeps the cell from opening. This 1 touches just one covered cell.',
      chord:
        'This 1 now has its flag, so its other three cells are safe. A chord opens them all with one press.',
      again: 'This new 1 touches the same flag, so it can chord too.',
      quick:
        'One flag and two chords opened eight cells. A chord works only on a number with exactly as many flags as it says.',
      wrong:
        'A chord trusts your flags, and this one is wrong. The upper 1 has only one cell for its mine. The lower 1 touches that cell, so it has no mine to spare.',
      mend: 'Now mark the real mine: the one covered cell that this 1 touches.',
      mended: 'A moment ago, a chord here would have hit that mine. Now it is safe.',
      trust: 'Flag only what you have proven, and a chord can never lose you a game.',
      practice: 'Flag the mines that are certain, and chord on each number that has all its flags.',
    },
    '1-1': {
      name: 'The 1-1 pattern',
      about: 'Two numbers that share one mine.',
      edge: 'No number here is enough alone, so take two. The 1 at the edge has its mine in one of two cells. The next 1 touches both, so its third cell is safe.',
      hole: 'Again! The lower 1 has its mine in one of two cells. The new 1 touches both, so its other cells are safe.',
      rule: 'That is the 1-1 pattern: when one 1 touches every covered cell of another, its other cells are safe.',
      upright: 'The pattern works in any direction. Look for two 1s that start at an edge.',
      practice: 'Start from both ends of the row of 1s, then see what the new numbers say.',
    },
    '1-2': {
      name: 'The 1-2 pattern',
      about: 'A mine on one side, a safe cell on the other.',
      mine: 'The highlighted 1 and 2 share two cells, and the 1 allows only one mine there. So the 2’s other mine is in the cell that the 1 doesn’t touch.',
      safe: 'The 2 still needs a mine in the shared cells, and that is the 1’s mine too. So the cell that only the 1 touches is safe.',
      rule: 'That is the 1-2 pattern: along a wall of covered cells, the cell past the 2 is a mine, and the cell past the 1 is safe.',
      below: 'Here the covered cells lie below the 1 and the 2. Which one is past the 2?',
      beyond: 'And which one is past the 1?',
      practice: 'Find a 1 beside a 2, along the top or down the side.',
    },
    '1-2-1': {
      name: '1-2-1 and 1-2-2-1',
      about: 'Read a whole wall at a glance.',
      mines:
        '1-2-1 is the 1-2 pattern twice, once from each side. Each puts a mine past the 2, which is opposite the other 1.',
      safe: 'All three numbers have their mines now, so every other cell that they touch is safe.',
      rule: 'In 1-2-1 along a wall, the mines are always opposite the 1s.',
      longMines:
        '1-2-2-1 is also 1-2 from each side. This time the cell past each 2 is opposite the other 2.',
      longSafe: 'Each highlighted 1 now touches a flag, so its other cells are safe.',
      longRule: 'In 1-2-2-1 along a wall, the mines are always opposite the 2s.',
      upright: 'This board has two 1-2-1s, and one of them stands upright.',
      practice: 'Find the 1-2-2-1, and go on from there.',
    },
    reduction: {
      name: 'Subtracting mines',
      about: 'Find the patterns hidden in big numbers.',
      known:
        'Known mines can hide a pattern, so find those first. This 1 touches just one covered cell.',
      subtract:
        'This looks like 1-2, but the 2 touches your flag and needs only 1 more. So it is really 1-1, starting at the edge.',
      rule: 'Read each number as what it still needs: the number, minus the flags around it.',
      hidden:
        'Each number of this 2-3-2 touches the flag. Take 1 from each, and a pattern that you know appears.',
      safe: 'It was 1-2-1. All three numbers have their mines now.',
      large: 'However large the numbers, what is left of them is usually 1-1 or 1-2.',
      upright: 'Subtract the flags from the numbers beside the covered column.',
      practice: 'Subtract first, then look for 1-1 and 1-2.',
    },
    chain: {
      name: 'Chains',
      about: 'Follow three or more numbers at once.',
      corner:
        'Some cells take three numbers. The 3 shares two cells with each 1, and each pair holds at most one mine. Its third mine must be in the cell that neither 1 touches.',
      ends: 'The 3 needs two more, so each pair does hold a mine. That uses up both 1s, and the third cell of each is safe.',
      rule: 'That is the 1-3-1 corner. No two of its numbers would have been enough.',
      suppose:
        'With no pattern in sight, ask “what if?” If the top left cell were a mine, the top 1 would be used up. Both of the 2’s mines would then touch the lower 1, which is impossible.',
      back: 'A chain runs both ways. One cell touches the lower 1 but not the 2. Suppose that it were a mine, and follow the numbers up.',
      method:
        'Suppose a mine, and follow it from number to number. If a number ends up with too many mines or too few, the cell is safe.',
      practice: 'The 4 needs two more mines. See what the numbers below it allow.',
    },
    count: {
      name: 'Counting mines',
      about: 'The counter is a clue too.',
      none: 'No number touches the two cells in the corner. But the counter above the board shows the mines that are not yet flagged, and it says 0.',
      rule: 'Near the end of a game, the counter is one more clue, about every covered cell.',
      last: 'One mine is left, and the highlighted 1 needs it. So any cell that this 1 doesn’t touch is safe.',
      groups:
        'Two mines are left. The highlighted numbers each need one more, and they share no cell. That leaves no mine for anywhere else.',
      method:
        'Add up what separate numbers still need. If that is all the mines that are left, every other cell is safe.',
      practice: 'Read the counter, then find the numbers that use it up.',
    },
    guess: {
      name: 'Guessing well',
      about: 'When nothing is certain, take the least risk.',
      look: 'The two cells at the top right are a 50/50. Before any guess, look over the whole board: something else may be certain.',
      lookFirst:
        'Many lost games had a safe cell somewhere else. Guess only when you have found none.',
      compare:
        'Nothing here is certain. To judge a cell’s risk, divide the mines that a number needs by its covered cells.',
      compared: 'One mine in eight cells is a third of the risk of three in eight.',
      away: 'Two mines are left. The highlighted 2 needs one of them, in two cells. The other could be in any of the six cells that no number touches.',
      corners:
        'A cell away from the numbers can be the safer one. Among equals, try a corner: with fewer neighbours, it more often opens an area.',
      toss: 'One mine, two cells, and no number will ever tell them apart. More thought can’t help here.',
      luck: 'Take a true 50/50 as soon as you see it. If it loses, that is bad luck, not a mistake.',
    },
  },
};
