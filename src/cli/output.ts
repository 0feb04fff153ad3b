/** Prints one JSON object on a line of its own. */
export function printJson(line: object): void {
  console.log(JSON.stringify(line));
}

/** Reports one bad input and lets the others run; the command then exits with status 1. */
export function reportFailure(
  json: boolean,
  input: Readonly<Record<string, string>>,
  error: string,
): void {
  process.exitCode = 1;
  if (json) printJson({ ...input, error });
  else console.error([...Object.values(input), error].join(': '));
}
