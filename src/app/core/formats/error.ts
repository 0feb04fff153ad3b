import { BadInput } from '../result';
import { ReplayFormat } from './replay-file';

/** What is wrong with a file of a known format. */
export type Fault =
  | { readonly cause: 'cut-short' }
  | {
      readonly cause: 'damaged';
      readonly part: 'header' | 'board' | 'events';
      /** From 1, in a text file. */
      readonly line?: number;
    }
  | { readonly cause: 'unknown-version' }
  | { readonly cause: 'other-rules'; readonly rules: 'cheat' | 'marathon' | 'variant' }
  /** `switch` is a RAWVF header's name for it, such as `SuperFlag`. */
  | { readonly cause: 'other-switch'; readonly switch: string }
  | {
      readonly cause: 'board-too-large';
      readonly rows: number;
      readonly cols: number;
      readonly limit: number;
    }
  | { readonly cause: 'too-many-events'; readonly limit: number };

/** Why a file gave no game: codes and figures, for the page and the command to put into words. */
export type ReplayError =
  | { readonly cause: 'empty' | 'unknown-format' }
  | { readonly cause: 'file-too-large'; readonly limitMiB: number }
  | (Fault & { readonly format: ReplayFormat });

export class BadFile extends BadInput<Fault> {}

/** Abandons a file from however deep in its parser. */
export function refuse(fault: Fault): never {
  throw new BadFile(fault);
}
