import { Key } from '../../cypress/journeys/steps';

export type Button = 'left' | 'middle' | 'right';
export type Point = readonly [x: number, y: number];

/** The little that differs between browsers. Input resolves once the page has had it. */
export interface Driver {
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page, so it can use nothing but its arguments. */
  run<Args extends unknown[], Value>(code: (...args: Args) => Value, ...args: Args): Promise<Value>;
  move(to: Point): Promise<void>;
  down(button: Button): Promise<void>;
  up(button: Button): Promise<void>;
  press(key: Key): Promise<unknown>;
  type(text: string): Promise<unknown>;
  close(): Promise<void>;
}
