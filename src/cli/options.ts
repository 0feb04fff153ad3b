import { InvalidArgumentError } from 'commander';
import { Range } from '../app/core/engine/levels';
import { readWholeNumber, normalizeTyped } from '../app/core/engine/typed-text';

/** A commander parser for a whole number in a range. */
export function wholeNumberIn(range: Range): (text: string) => number {
  return (text) => {
    const value = readWholeNumber(text, range);
    if (value !== undefined) return value;
    throw new InvalidArgumentError(`Use a whole number from ${range.min} to ${range.max}.`);
  };
}

/** A commander parser for one of a few words, in any letter case. */
export function oneOf<T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((word) => word === normalizeTyped(text));
    if (choice) return choice;
    throw new InvalidArgumentError(`Use one of: ${choices.join(', ')}.`);
  };
}
