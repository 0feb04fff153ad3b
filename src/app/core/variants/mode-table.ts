import { Mode } from '../engine/levels';
import { ModeVariant } from './mode-variant';
import { classic } from './modes/classic';
import { noGuess } from './modes/no-guess';
import { opening } from './modes/opening';
import { fair } from './modes/fair';
import { strict } from './modes/strict';
import { Rules } from '../engine/game';

export const MODE_VARIANTS: Readonly<Record<Mode, ModeVariant>> = {
  classic,
  opening,
  fair,
  strict,
  'no-guess': noGuess,
};

/** In the order of the menus. */
export const MODES = Object.keys(MODE_VARIANTS) as readonly Mode[];

export const isMode = (name: unknown): name is Mode =>
  typeof name === 'string' && Object.hasOwn(MODE_VARIANTS, name);

/** How this game treats a guess. Undefined where every guess goes as the mines lie. */
export const guessRuleOf = (rules: Rules | undefined): ModeVariant['guessRule'] =>
  rules && !rules.isFixed ? MODE_VARIANTS[rules.mode].guessRule : undefined;

/** The rules for playing on mines that stay where they are. */
export const withFixedMines = (rules: Rules): Rules =>
  MODE_VARIANTS[rules.mode].beforeOpen ? { ...rules, isFixed: true } : rules;
