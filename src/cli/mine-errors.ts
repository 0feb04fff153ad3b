import { MineTextError } from '../app/core/formats/mine-text';

export function describeMineError(error: MineTextError): string {
  switch (error.cause) {
    case 'empty':
      return 'The file is empty.';
    case 'no-header':
      return 'The file is not JSON, and lacks the first line of a .mine position: WIDTHxHEIGHTxMINES, such as 30x16x99.';
    case 'too-long':
      return `The file is not JSON, and is past the limit of ${error.limit.toLocaleString('en')} characters for a .mine position.`;
    case 'bad-size':
      return `The first line gives a width of ${error.cols} and a height of ${error.rows}. Each must be 1 to ${error.limit}.`;
    case 'too-many-mines':
      return `The first line gives ${error.mines} mines, but the board has room for ${error.limit}.`;
    case 'row-count':
      return `The first line gives a height of ${error.expected}, but the rows after it number ${error.found}.`;
    case 'row-length':
      return `Row ${error.row} has ${error.found} cells, not ${error.expected}.`;
    case 'bad-cell':
      return `Row ${error.row} has ${JSON.stringify(error.mark)}. Use 0 to 8 for an open cell, and "H", "F" or "?" for a covered one.`;
  }
}
