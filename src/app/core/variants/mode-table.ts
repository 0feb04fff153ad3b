import { Mode } from '../engine/levels';
import { ModeVariant } from './mode-variant';
import { classic } from './modes/classic';
import { noGuess } from './modes/no-guess';
import { opening } from './modes/opening';

export const MODE_VARIANTS: Readonly<Record<Mode, ModeVariant>> = {
  classic,
  opening,
  'no-guess': noGuess,
};

/** In the order of the menus. */
export const MODES = Object.keys(MODE_VARIANTS) as readonly Mode[];

export const isMode = (name: unknown): name is Mode =>
  typeof name === 'string' && Object.hasOwn(MODE_VARIANTS, name);
