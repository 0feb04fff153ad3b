import { FLAG } from '../../core/engine/cell';
import type { Slide } from '../../core/solver/proof/slides';
import type { View } from '../../core/solver/view';
import type { Phrase } from '../../i18n/translator';
import { DrawnSize, turnPhrases } from '../turn';

export type DrawnView = View & DrawnSize;

/** A slide's sentences, made to agree with the screen: its rows and columns, and its counter. */
export function slidePhrases({ phrases, minesLeft }: Slide, view: DrawnView): readonly Phrase[] {
  const told = turnPhrases(view.turned, phrases);
  if (minesLeft === undefined) return told;
  const count = view.mines - view.cells.filter((code) => code === FLAG).length;
  if (count === minesLeft || count === view.mines) return told;
  return [...told, { key: 'proof.counter', params: { count } }];
}
