import { ArchiveError } from '../../app/core/formats/archive/entry';
import { ReplayError } from '../../app/core/formats/read';

const RULES = { cheat: 'cheat mode', marathon: 'marathon mode', variant: 'a variant' };

export function describeReplayError(error: ReplayError | ArchiveError): string {
  const file = 'format' in error ? `This ${error.format.toUpperCase()} file` : 'The file';
  switch (error.cause) {
    case 'empty':
      return `${file} is empty.`;
    case 'unknown-format':
      return `${file} is not an AVF, EVF, MVF, RMV or RAWVF replay, or an MBF board.`;
    case 'file-too-large':
      return `${file} is larger than the limit of ${error.limitMiB} MiB.`;
    case 'cut-short':
      return `${file} is cut short.`;
    case 'damaged':
      return `${file} is damaged in its ${error.part}${error.line ? `, at line ${error.line}` : ''}.`;
    case 'unknown-version':
      return `${file} is in an unknown version of the format.`;
    case 'other-rules':
      return `${file} was played in ${RULES[error.rules]}, which has other rules.`;
    case 'other-switch':
      return `${file} was played with ${error.switch} on, which has other rules.`;
    case 'board-too-large':
      return `${file} has ${error.rows} rows and ${error.cols} columns, past the limit of ${error.limit} each.`;
    case 'too-many-events':
      return `${file} has more than the limit of ${error.limit.toLocaleString('en')} events.`;
    case 'damaged-zip':
      return 'This zip is damaged or cut short.';
    case 'not-unpacked':
      return `${file} could not be unpacked: it is damaged, has a password or is packed in a rare way.`;
    case 'zip-in-zip':
      return 'This is a zip inside a zip. Unpack the outer one first.';
    case 'set-cut-short':
      return 'This EVFS set is cut short.';
    case 'no-files':
      return 'This zip has no files.';
    case 'unpacks-too-large':
      return `This zip would unpack to more than the limit of ${error.limit} MiB.`;
    case 'too-many-files':
      return `This zip has more than the limit of ${error.limit.toLocaleString('en')} files.`;
  }
}
