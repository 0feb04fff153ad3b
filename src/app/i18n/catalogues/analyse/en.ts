export const en = {
  analyse: {
    title: 'Analysis board',
    viewRule:
      'For {{rows}} × {{cols}} it must be {{count}} characters, one for each cell: 0 to 8, “H” for a covered cell or “F” for a flag.',
    tools: 'What a press on a cell does',
    why: 'Why?',
    whyTool: 'Ask about a covered cell',
    askCovered: 'That cell is open. Ask about a covered one.',
    tip: {
      why: 'Press a covered cell to see why. To edit, pick a number above the board.',
      paint:
        'Press cells to set them. The small numbers are each cell’s chance of a mine, in percent.',
    },
    field: {
      rows: 'Rows',
      cols: 'Columns',
      mines: 'Mines',
    },
    range: '{{name}} must be a whole number from {{min}} to {{max}}.',
    findings: 'Analysis',
    safe: {
      one: '1 cell is safe.',
      other: '{{count}} cells are safe.',
    },
    mines: {
      one: '1 cell is certainly a mine.',
      other: '{{count}} cells are certainly mines.',
    },
    wrongFlags: {
      one: '1 flag is on a safe cell.',
      other: '{{count}} flags are on safe cells.',
    },
    cleared: 'Nothing is left to open.',
    noneSafe: 'No cell is certain to be safe.',
    unchecked: 'Too complex to tell whether this position is possible.',
    ifPossible: 'The results below assume that it is.',
    noneFound: 'No safe cell was found.',
    guess: 'The best guess is {{cell}}, with a risk of {{percent}}%.',
    fairGuess: 'A reasonable guess is {{cell}}, with a risk of about {{percent}}%.',
    risk: 'The cell at {{cell}} can’t be proven either way. Its chance of a mine is {{percent}}%.',
    roughRisk: 'No proof was found for {{cell}}. Its chance of a mine is about {{percent}}%.',
    show: 'Show me',
    impossible: 'This position is impossible.',
    clue: '{{value}} at {{cell}}',
    noRoom: {
      one: 'The {{clue}} touches only 1 covered cell.',
      other: 'The {{clue}} touches only {{count}} covered cells.',
    },
    clash: 'These numbers conflict: {{clues}}.',
    more: 'and {{count}} more, marked on the board',
    untraced:
      'No layout fits these numbers and this mine total, and they are too complex to say which is at fault. Undo may find it.',
    total: {
      'too-few': 'The mine total is {{mines}}, but the numbers need at least {{nearest}}.',
      'too-many': 'The mine total is {{mines}}, but there is room for at most {{nearest}}.',
      between:
        'The numbers can’t be met with a mine total of {{mines}}. The nearest to try is {{nearest}}.',
    },
    useTotal: 'Make it {{count}}',
    done: {
      undo: 'Undone.',
      redo: 'Redone.',
      clear: 'Board cleared.',
    },
    keys: {
      title: 'Keys',
      number: 'Set the cell’s number',
      flag: 'Flag or unflag',
      cover: 'Cover the cell',
      apply: 'Use the chosen tool',
      why: 'Why? Again for the next step',
      undo: 'Undo',
      redo: 'Redo',
      clear: 'Clear',
    },
    text: {
      label: 'Position as .mine or .board text',
      placeholder: 'Paste it here, or drop a file',
      load: 'Load',
      open: 'Open a file…',
      copy: 'Copy as text',
      drop: 'Drop a position',
      loaded: 'Position loaded.',
      copied: 'Copied.',
      notCopied: 'The browser wouldn’t copy it. Copy it from the box above.',
      refused: 'Not loaded.',
    },
    refusal: {
      empty: 'There is no text.',
      unreadable: 'The file could not be read.',
      'no-header':
        'A position starts with a line of its width, height and mines, such as 30x16x99.',
      'board-head':
        'A .board position needs a number for each of “rows:”, “columns:” and “mines:”, and then [view] or [real].',
      several: 'The text holds more than one position. Give one at a time.',
      'too-long': 'A position has at most {{limit}} characters.',
      'bad-size':
        'The text gives a width of {{cols}} and a height of {{rows}}. Each must be 1 to {{limit}}.',
      'too-many-mines': 'The text gives {{mines}} mines, but the board has room for {{limit}}.',
      'row-count': 'The text gives a height of {{expected}}, but its rows number {{found}}.',
      'row-length': 'Row {{row}} has a width of {{found}}, not {{expected}}.',
      'bad-cell':
        'Row {{row}} has “{{mark}}”. Use 0 to 8 for an open cell, H for a covered one (U in .board text) and F for a flag.',
    },
  },
};
