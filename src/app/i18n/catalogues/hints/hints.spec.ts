import { luckyGame, positionsOf } from '../../../../testing/review-games';
import { viewOf } from '../../../../testing/views';
import { COVERED, FLAG } from '../../../core/engine/cell';
import { explainCell } from '../../../core/solver/proof/explain';
import { hintFor, why } from '../../../core/solver/proof/hint';
import { Phrase, describeHint, describeWhy } from '../../../core/solver/proof/hint-words';
import { claimPhrase, stepPhrases } from '../../../core/solver/proof/proof-words';
import { slidesOf } from '../../../core/solver/proof/slides';
import { solve } from '../../../core/solver/odds/solve';
import { View } from '../../../core/solver/view';
import { Catalogue } from '../../catalogue';
import { en } from './en';
import { zhHans } from './zh-Hans';
import { zhHant } from './zh-Hant';

function translate({ hints }: Catalogue<typeof en>, { key, params = {} }: Phrase) {
  const entry = hints[key.replace(/^hints\./, '') as keyof typeof hints];
  if (typeof entry !== 'string' && !('count' in params)) throw new Error(`${key} needs a count.`);
  const text =
    typeof entry === 'string' ? entry : (params['count'] === 1 && entry.one) || entry.other;
  return text.replace(/{{(\w+)}}/g, (_, name: string) => String(params[name]));
}

function phrasesAbout(view: View) {
  const hint = hintFor(view, 0);
  const odds = solve(view);
  return [
    ...([1, 2, 3] as const).map((step) => describeHint(hint, view, step)),
    ...[...odds.safe, ...odds.mines]
      .map((cell) => explainCell(view, cell, odds)!)
      .flatMap((proof) => [
        { phrases: [claimPhrase(proof, view, false)] },
        ...slidesOf(proof, view),
      ]),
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
    // Steps that no board this small needs.
    ...[true, false].flatMap((isMine) => {
      const facts = [{ cell: 0, isMine, supposed: true }];
      return (['cases', 'suppose'] as const).flatMap((kind) =>
        stepPhrases({ kind, clues: [], known: facts, found: facts }, String, { rows: 9, cols: 9 }),
      );
    }),
    ...describeWhy(why(viewOf(['.1.', '...', '...'], 1), 0), { rows: 3, cols: 3 }).phrases,
    ...describeWhy(
      { ...estimate, kind: 'odds', safeExists: false, fate: 'chance' },
      { rows: 9, cols: 9 },
    ).phrases,
    ...[false, true].flatMap(
      (forgives) => describeHint(estimate, { rows: 9, cols: 9 }, 3, forgives).phrases,
    ),
    ...(['safe', 'loses'] as const).flatMap(
      (fate) =>
        describeWhy({ ...estimate, kind: 'odds', safeExists: true, fate }, { rows: 9, cols: 9 })
          .phrases,
    ),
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
      'A needs 2 mines and touches just 2 covered cells, so each is a mine. ' +
        'A needs 1 mine, and already touches a marked one. So its 1 remaining cell is safe.',
    ],
    [
      zhHans,
      '',
      'A 需要 2 颗雷，周围正好只有 2 格未翻开，所以这 2 格都是雷。' +
        'A 需要 1 颗雷，周围标出的雷已经够了。所以它周围剩下的 1 格是安全的。',
    ],
    [
      zhHant,
      '',
      'A 需要 2 顆地雷，周圍正好只有 2 格未翻開，所以這 2 格都是地雷。' +
        'A 需要 1 顆地雷，周圍標出的地雷已經夠了。所以它周圍剩下的 1 格是安全的。',
    ],
  ])('read as a whole reason (%#)', (catalogue, joiner, reason) => {
    const proof = explainCell(viewOf(['..10', '2.20', '..20'], 2), 1)!;
    const told = slidesOf(proof, { rows: 3, cols: 4 }).flatMap(({ phrases }) => phrases);
    expect(told.map((phrase) => translate(catalogue, phrase)).join(joiner)).toBe(reason);
  });
});
