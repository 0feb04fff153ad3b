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
      left: 'Left',
      top: 'Top',
      right: 'Right',
      bottom: 'Bottom',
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
    totalRule: 'It must be “assumed” or “unknown”.',
    levels: 'Standard sizes',
    unsure: {
      assumed: '{{mines}} mines is an assumption, from the board’s size.',
      unknown: 'How many mines has this board in all, flagged ones included? Enter it under Mines.',
      confirm: 'That’s right',
      board: 'Minefield, {{rows}} rows by {{cols}} columns, mine total unknown',
      misfit: 'The assumed mine total doesn’t fit.',
      noneSafe: 'The numbers alone show no safe cell.',
      anyTotal:
        'This holds for any mine total. Enter the total to get the odds, and perhaps more safe cells.',
      oddsDepend: 'Only the odds depend on the assumed total of {{mines}} mines.',
      cellsDepend: {
        one: '1 of these cells, and the odds, depend on the assumed total of {{mines}} mines.',
        other:
          '{{count}} of these cells, and the odds, depend on the assumed total of {{mines}} mines.',
      },
      whyDepends: 'This answer depends on the assumed total of {{mines}} mines.',
      whyNeedsTotal: 'The answer for this cell needs the mine total. Enter it under Mines.',
    },
    picture: {
      title: 'Screenshot',
      invitation: 'Paste or drop a screenshot of any Minesweeper. It stays on this device.',
      open: 'Open a picture…',
      reading: 'Reading the picture…',
      read: 'Read {{rows}} rows by {{cols}} columns.',
      doubtful: {
        one: '1 cell is doubtful, and has a dashed frame.',
        other: '{{count}} cells are doubtful, and have dashed frames.',
      },
      restsOn: {
        one: 'Check the doubtful cell before you rely on this.',
        other: 'Check the {{count}} doubtful cells before you rely on this.',
      },
      misread: 'Compare the board with the picture: a cell or the grid may be misread.',
      alike: 'Correct all cells that look alike',
      spread: 'Changed {{count}} cells that look alike.',
      onlyOne: 'Change only that cell',
      next: 'Next doubtful cell',
      accept: 'All are right',
      setGrid: 'Set the grid…',
      close: 'Close the picture',
      refusal: {
        'no-board': 'No board was found in the picture. If there is one, set its grid.',
        'cut-off':
          'The board is cut off at the picture’s edge. Take a screenshot of the whole board, or set its grid if it is all there.',
        undecodable:
          'The browser can’t open this picture. It may be damaged. PNG, JPEG, WebP, GIF and BMP work.',
        'file-too-large': 'The picture’s file is over the limit of {{mib}} MiB.',
        'too-many-pixels':
          'The picture has {{width}} × {{height}} pixels, over the limit of {{megapixels}} megapixels.',
        failed:
          'The picture reader couldn’t load, or ran out of memory. Try again, or crop the picture.',
      },
    },
    grid: {
      title: 'Set the grid',
      help: 'Put the two rings on the outer corners of the cells, by dragging or with the arrow keys, and enter the rows and columns.',
      first: 'Top left corner, at {{x}}, {{y}}. The arrow keys move it',
      last: 'Bottom right corner, at {{x}}, {{y}}. The arrow keys move it',
      crossed: 'Right must be more than Left, and Bottom more than Top.',
      tooSmall: 'A cell must be at least {{min}} pixels each way.',
      read: 'Read',
    },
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
      drop: 'Drop a screenshot or a position',
      needsTotal: 'The text needs a mine total. Enter it under Mines first.',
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
