import type { Fact } from '../../core/solver/proof/proof';
import type { Slide } from '../../core/solver/proof/slides';
import { TextKey } from '../../i18n/scopes';
import { Translator } from '../../i18n/translator';
import { cellName } from '../cell-label';
import { DrawnView, slidePhrases } from './slide-phrases';

/** More places than a clue has neighbours are only counted. */
const MAX_PLACES = 8;

/** A slide by ear: the places that the drawing shows, round the same sentences. */
export function speakSlide(translator: Translator, view: DrawnView, slide: Slide): string[] {
  const { t } = translator;
  const list = (key: TextKey, cells: readonly number[]): string[] => {
    if (!cells.length) return [];
    const places =
      cells.length > MAX_PLACES
        ? t('proof.manyCells', { count: cells.length })
        : cells.map((cell) => cellName(t, view, cell)).join(t('proof.between'));
    return [t(key, { cells: places })];
  };
  const facts = (all: readonly Fact[], mines: TextKey, safe: TextKey): string[] => [
    ...list(
      mines,
      all.flatMap(({ cell, isMine }) => (isMine ? cell : [])),
    ),
    ...list(
      safe,
      all.flatMap(({ cell, isMine }) => (isMine ? [] : cell)),
    ),
  ];
  const { clues, known, shaded, found } = slide;
  return [
    ...clues.map(({ cell, letter }) =>
      t('proof.clueIs', { clue: letter, value: view.cells[cell], cell: cellName(t, view, cell) }),
    ),
    ...facts(known, 'proof.knownMines', 'proof.knownSafe'),
    ...list('proof.shaded', shaded),
    translator.say(slidePhrases(slide, view)),
    ...(found.some(({ supposed }) => supposed)
      ? facts(found, 'proof.ifMines', 'proof.ifSafe')
      : facts(found, 'proof.mines', 'proof.safe')),
  ];
}
