import { LANGUAGES } from './language';
import { SCOPES, Scope } from './scopes';

const NAMES = Object.keys(SCOPES) as Scope[];

const cataloguesOf = (scope: Scope): Promise<object[]> =>
  Promise.all(LANGUAGES.map((language) => SCOPES[scope][language]()));

/** Each text under its whole key. */
function textsOf(entry: object, prefix = ''): [key: string, text: string][] {
  return Object.entries(entry).flatMap(([name, value]: [string, string | object]) =>
    typeof value === 'string' ? [[prefix + name, value]] : textsOf(value, `${prefix}${name}.`),
  );
}

/** Each key's parameters. The plural form `one` is left out, since Chinese has none. */
function shapeOf(catalogue: object) {
  const texts = new Map(textsOf(catalogue));
  const isSingular = (key: string) => /\.one$/.test(key) && texts.has(key.replace(/one$/, 'other'));
  return Object.fromEntries(
    [...texts]
      .filter(([key]) => !isSingular(key))
      .map(([key, text]) => [key, [...new Set(text.match(/{{.*?}}/g))].sort()]),
  );
}

describe('the catalogues', () => {
  it.each(NAMES)('of %s have the same keys and parameters in every language', async (scope) => {
    const [en, ...others] = (await cataloguesOf(scope)).map(shapeOf);
    for (const other of others) expect(other).toEqual(en);
  });

  it.each(NAMES)('of %s have no empty text, and no half-written parameter', async (scope) => {
    for (const catalogue of await cataloguesOf(scope)) {
      const isBroken = (text: string) => !text || /{{|}}/.test(text.replace(/{{\w+}}/g, ''));
      expect(textsOf(catalogue).filter(([, text]) => isBroken(text))).toEqual([]);
    }
  });

  it('share no top-level key, so that one scope never replaces another’s texts', async () => {
    const catalogues = await Promise.all(NAMES.map((scope) => SCOPES[scope].en()));
    const keys = catalogues.flatMap((catalogue) => Object.keys(catalogue));
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });
});
