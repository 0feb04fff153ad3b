import { luckyGame, positionsOf } from '../../../../testing/review-games';
import { viewOf } from '../../../../testing/views';
import { COVERED, FLAG } from '../../../core/engine/cell';
import { explainCell } from '../../../core/solver/proof/explain';
import { hintFor } from '../../../core/solver/proof/hint';
import { Phrase, describeHint, describeProof } from '../../../core/solver/proof/hint-words';
import { solve } from '../../../core/solver/odds/solve';
import { View } from '../../../core/solver/view';
import { en } from './en';
import { zhHans } from './zh-Hans';
import { zhHant } from './zh-Hant';

function translate({ hints }: typeof en, { key, params = {} }: Phrase) {
  const entry = hints[key.replace(/^hints\./, '') as keyof typeof hints];
  if (typeof entry !== 'string' && !('count' in params)) throw new Error(`${key} needs a count.`);
  const text = typeof entry === 'string' ? entry : params['count'] === 1 ? entry.one : entry.other;
  return text.replace(/{{(\w+)}}/g, (_, name: string) => String(params[name]));
}

function phrasesAbout(view: View) {
  const hint = hintFor(view, 0);
  const odds = solve(view);
  return [
    ...([1, 2, 3] as const).map((step) => describeHint(hint, view, step)),
    ...[...odds.safe, ...odds.mines].map((c) => describeProof(explainCell(view, c, odds)!, view)),
  ].flatMap(({ phrases }) => phrases);
}

function phrasesOfSeededGames() {
  return Array.from({ length: 120 }, (_, seed) => {
    const spec = { rows: 3 + (seed % 3), cols: 5, mines: 2 + (seed % 7) };
    return positionsOf(luckyGame(spec, `${seed}`, 60)).flatMap((position) => {
      const cells = position.cells.map((code, at) => (code === COVERED && at % 4 ? FLAG : code));
      return phrasesAbout({ ...position, cells });
    });
  }).flat();
}

describe('the hint catalogues', () => {
  const estimate = { kind: 'guess', cell: 0, risk: 0.2, exact: false, flagged: false } as const;
  const phrases = [
    ...phrasesOfSeededGames(),
    ...phrasesAbout(viewOf(['...'], 1)),
    ...phrasesAbout(viewOf(['..22.', '3....', '..4.3', '223..'], 7)),
    ...phrasesAbout(viewOf(['F0...', '.....'], 1)),
    ...phrasesAbout(viewOf(['..211', '..3..', '.22.2'], 5)),
    ...describeHint(estimate, { rows: 9, cols: 9 }, 3).phrases,
  ];

  it.each(Object.entries({ en, zhHans, zhHant }))('fill in every phrase in %s', (_, catalogue) => {
    const texts = phrases.map((phrase) => translate(catalogue, phrase));
    expect(texts.filter((text) => /undefined|NaN|[{}]/.test(text))).toEqual([]);
  });

  it('hold no phrase that is never said', () => {
    const said = new Set(phrases.map(({ key }) => key));
    expect(Object.keys(en.hints).filter((name) => !said.has(`hints.${name}`))).toEqual([]);
  });

  it.each([
    [
      en,
      ' ',
      'Row 1, column 2 is safe. ' +
        'The 2 at row 3, column 3 has only two covered neighbours, so both are mines. ' +
        'That gives the 1 at row 1, column 3 its mine, so its other covered neighbour is safe.',
    ],
    [
      zhHans,
      '',
      '第 1 行第 2 列是安全的。第 3 行第 3 列的 2 周围只有两格未翻开，所以两格都是雷。' +
        '这样第 1 行第 3 列的 1 周围的雷已经找齐，剩下的那一格是安全的。',
    ],
    [
      zhHant,
      '',
      '第 1 列第 2 欄是安全的。第 3 列第 3 欄的 2 周圍只有兩格未翻開，所以兩格都是地雷。' +
        '這樣第 1 列第 3 欄的 1 周圍的地雷已經找齊，剩下的那一格是安全的。',
    ],
  ])('read as a whole reason (%#)', (catalogue, joiner, reason) => {
    const view = viewOf(['..10', '2.20', '..20'], 2);
    const told = describeHint(hintFor(view, 1), view, 3).phrases;
    expect(told.map((phrase) => translate(catalogue, phrase)).join(joiner)).toBe(reason);
  });
});
