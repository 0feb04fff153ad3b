import { PositionTextError } from '../../app/core/formats/position/drawing';

export function describeMineError(error: PositionTextError): string {
  switch (error.cause) {
    case 'empty':
      return 'The file is empty.';
    case 'no-header':
      return 'The file is not JSON or .board text, and lacks the first line of a .mine position: WIDTHxHEIGHTxMINES, such as 30x16x99.';
    case 'board-head':
      return 'A .board position needs a number for each of "rows:", "columns:" and "mines:", and then [view] or [real].';
    case 'several':
      return 'The file holds more than one position. Give each a file of its own, or use JSON.';
    case 'too-long':
      return `The file is not JSON, and is past the limit of ${error.limit.toLocaleString('en')} characters for a position's text.`;
    case 'bad-size':
      return `The file gives a width of ${error.cols} and a height of ${error.rows}. Each must be 1 to ${error.limit}.`;
    case 'too-many-mines':
      return `The file gives ${error.mines} mines, but the board has room for ${error.limit}.`;
    case 'row-count':
      return `The file gives a height of ${error.expected}, but its rows number ${error.found}.`;
    case 'row-length':
      return `Row ${error.row} has ${error.found} cells, not ${error.expected}.`;
    case 'bad-cell':
      return `Row ${error.row} has ${JSON.stringify(error.mark)}. Use 0 to 8 for an open cell, "H" for a covered one ("U" in .board text) and "F" for a flag.`;
  }
}
