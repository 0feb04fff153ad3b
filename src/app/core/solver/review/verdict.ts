export const GUESSES = [
  'forced-guess',
  'unavoidable-guess',
  'early-guess',
  'needless-guess',
] as const;
export const VERDICTS = ['first-click', 'safe', ...GUESSES, 'provable-mine'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const isGuess = (verdict: Verdict): boolean => verdict.endsWith('-guess');

/** Only these are the player's mistakes, to be explained and drilled. */
export const isAvoidable = (verdict: Verdict | undefined): boolean =>
  verdict === 'needless-guess' || verdict === 'provable-mine';

/** A guess that no play could have spared. */
export const isPureLuck = (verdict: Verdict): boolean =>
  verdict === 'forced-guess' || verdict === 'unavoidable-guess';
