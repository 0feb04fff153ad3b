export type Place = readonly [row: number, col: number];
export type Key = 'Enter' | 'Escape' | 'F2' | 'ArrowRight' | 'ArrowDown' | 'f' | 'h' | 'p';

/** What each step takes. Rows and columns count from 1, and names are as a player reads them. */
interface Arguments {
  visit: [link: string];
  reload: [];
  history: [direction: 'back' | 'forward'];
  click: [place: Place, button?: 'right' | 'middle'];
  focus: [place: Place];
  press: [key: Key];
  button: [name: string];
  menu: [menu: string, item: string];
  fill: [label: string, text: string];
  select: [label: string, option: string];
  seeBoard: [picture: readonly string[]];
  seeSize: [rows: number, cols: number];
  seeCell: [place: Place, state: string];
  seeFace: [face: 'smile' | 'sad' | 'cool'];
  seeMinesLeft: [count: number];
  seeFocusOn: [place: Place];
  seeText: [selector: string, text: string];
  seeNo: [selector: string];
  seeAddress: [link: string];
  seeTitle: [title: string];
  hear: [text: string];
}

export type Step = {
  [Name in keyof Arguments]: readonly [Name, ...Arguments[Name]];
}[keyof Arguments];

/** A way to carry out every step, which is all that a test tool has to supply. */
export type Runner<Result> = {
  readonly [Name in keyof Arguments]: (...args: Arguments[Name]) => Result;
};

export function runStep<Result>(runner: Runner<Result>, [name, ...args]: Step): Result {
  return (runner[name] as (...args: unknown[]) => Result)(...args);
}

export const DIALOG = 'mat-dialog-container';
export const ALERT = '[role=alert]';
export const LIVE_REGION = 'body > [aria-live]';

export const cellSelector = ([row, col]: Place): string =>
  `[role=row]:nth-child(${row}) > [role=gridcell]:nth-child(${col})`;
