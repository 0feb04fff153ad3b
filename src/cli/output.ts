import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { RIGHT_TO_LEFT, isolate } from '../app/core/engine/text-direction';

/** What a terminal obeys, or what breaks or reorders a line. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const RIGHT_TO_LEFT_WORDS = new RegExp(
  `${RIGHT_TO_LEFT.source}(?: *${RIGHT_TO_LEFT.source})*`,
  'gu',
);

/** Spells the controls out, as JSON spells them. */
function escaped(text: string): string {
  return text.replace(CONTROLS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Returns text from outside as it can be shown, without effect on the rest of its line. */
export function printable(text: string): string {
  return escaped(text).replace(RIGHT_TO_LEFT_WORDS, isolate);
}

/** Prints one JSON object on a line of its own. `JSON.stringify` escapes only some controls. */
export function printJson(line: object): void {
  console.log(escaped(JSON.stringify(line)));
}

/** Reports one bad input and lets the others run; the command then exits with status 1. */
export function reportFailure(
  json: boolean,
  input: Readonly<Record<string, string | number>>,
  error: string,
): void {
  process.exitCode = 1;
  if (json) printJson({ ...input, error });
  else console.error(printable([...Object.values(input), error].join(': ')));
}

/** Prints commander's message, which quotes what was typed, and may add a line of advice. */
export function reportUsageError(json: boolean, text: string): void {
  const message = text.trim();
  if (json) printJson({ error: message.replace(/^error: /, '') });
  else console.error(printable(message.replace(/\n(?=\(Did you mean)/, ' ')));
}

/**
 * Await this after each item of a long run. It holds the run back for a slow reader, whose lines
 * would pile up in memory, and lets a closed pipe be noticed.
 */
export async function waitForReader(): Promise<void> {
  await setImmediate();
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableNeedDrain) await once(stream, 'drain');
  }
}

/** Ends the command once it can't print: quietly if its reader has left, as `head` does. */
export function exitWhenOutputFails(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      if (code !== 'EPIPE') reportFailure(false, {}, `The output can't be written: ${message}`);
      process.exit();
    });
  }
}
