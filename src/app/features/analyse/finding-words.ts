import { cellName } from '../../board/cell-label';
import { CellNote, CellNotes } from '../../board/cell-view';
import { FLAG, isOpen } from '../../core/engine/cell';
import type { Analysis } from '../../core/solver/analysis/analyse';
import type { Clash } from '../../core/solver/analysis/clash';
import type { View } from '../../core/solver/view';
import { wholePercent } from '../../i18n/format';
import { Translate } from '../../i18n/scopes';
import { Finding } from './findings';

/** The board marks all the clues of a longer clash. */
const MOST_NAMED = 6;

/** A heading, and then any further sentences. */
export function describeFinding(t: Translate, { view, total, analysis }: Finding): string[] {
  if (analysis.kind === 'impossible') {
    const isGuessed = total === 'assumed' && !('cells' in analysis.clash);
    return [
      t(isGuessed ? 'analyse.unsure.misfit' : 'analyse.impossible'),
      ...describeClash(t, view, analysis.clash),
    ];
  }
  if (analysis.kind !== 'solved') {
    return [t(analysis.kind === 'working' ? 'coach.working' : 'coach.failed')];
  }
  const { odds, guess } = analysis;
  const { safe, mines, exact } = odds;
  const wrongFlags = safe.filter((cell) => view.cells[cell] === FLAG).length;
  const sentences = exact ? [] : [t('analyse.unchecked'), t('analyse.ifPossible')];
  if (guess) {
    const params = { cell: cellName(t, view, guess.cell), percent: wholePercent(guess.risk) };
    sentences.push(
      t(exact ? 'analyse.noneSafe' : 'analyse.noneFound'),
      t(exact ? 'analyse.guess' : 'analyse.fairGuess', params),
    );
  } else if (safe.length) sentences.push(t('analyse.safe', { count: safe.length }));
  else sentences.push(t(total === 'unknown' ? 'analyse.unsure.noneSafe' : 'analyse.cleared'));
  if (mines.length) sentences.push(t('analyse.mines', { count: mines.length }));
  if (wrongFlags) sentences.push(t('analyse.wrongFlags', { count: wrongFlags }));
  if (total === 'unknown') return [...sentences, t('analyse.unsure.anyTotal')];
  if (!exact) sentences.push(t('coach.oddsEstimated'));
  return total ? [...sentences, describeAssumption(t, view, analysis)] : sentences;
}

function describeAssumption(
  t: Translate,
  { mines }: View,
  { byTotal = [] }: Extract<Analysis, { kind: 'solved' }>,
): string {
  return byTotal.length
    ? t('analyse.unsure.cellsDepend', { count: byTotal.length, mines })
    : t('analyse.unsure.oddsDepend', { mines });
}

function describeClash(t: Translate, view: View, clash: Clash): string[] {
  const name = (cell: number): string =>
    t('analyse.clue', { value: view.cells[cell], cell: cellName(t, view, cell) });
  switch (clash.kind) {
    case 'no-room':
      return [t('analyse.noRoom', { clue: name(clash.cells[0]), count: clash.room })];
    case 'clues': {
      const named = clash.cells.slice(0, MOST_NAMED).map(name);
      const count = clash.cells.length - named.length;
      const clues = [...named, ...(count ? [t('analyse.more', { count })] : [])];
      return [t('analyse.clash', { clues: clues.join(t('gap.clause')) })];
    }
    case 'untraced':
      return [t('analyse.untraced')];
    default:
      return [t(`analyse.total.${clash.kind}`, { mines: view.mines, nearest: clash.nearest })];
  }
}

/** The cell to look at first: a clue that clashes, a safe cell, or the best guess. */
export function keyCell({ analysis }: Finding): number | undefined {
  if (analysis.kind === 'solved') {
    const { odds, guess, byTotal } = analysis;
    return odds.safe.find((cell) => !byTotal?.includes(cell)) ?? odds.safe.at(0) ?? guess?.cell;
  }
  return analysis.kind === 'impossible' && 'cells' in analysis.clash
    ? analysis.clash.cells[0]
    : undefined;
}

/** What the board draws of a finding, and adds to the names of `view`'s cells. */
export function findingNotes({ analysis }: Finding, { cells }: View): CellNotes {
  const notes = new Map<number, CellNote>();
  if (analysis.kind === 'impossible' && 'cells' in analysis.clash) {
    for (const cell of analysis.clash.cells) notes.set(cell, { highlight: 'clash' });
  }
  if (analysis.kind !== 'solved') return notes;
  analysis.odds.probabilities.forEach((chance, cell) => {
    if (isOpen(cells[cell]) || Number.isNaN(chance)) return;
    const odds = wholePercent(chance);
    if (cell === analysis.guess?.cell) notes.set(cell, { odds, highlight: 'guess' });
    else if (odds === 0 && cells[cell] === FLAG) notes.set(cell, { odds, highlight: 'wrong-flag' });
    else notes.set(cell, { odds });
  });
  return notes;
}

/** Adds a picture's doubtful cells. A clash says more of a cell than the doubt does. */
export function withDoubts(notes: CellNotes, doubtful: readonly number[] = []): CellNotes {
  const all = new Map(notes);
  for (const cell of doubtful) {
    const note = notes.get(cell);
    if (note?.highlight !== 'clash') all.set(cell, { ...note, highlight: 'doubtful' });
  }
  return all;
}
