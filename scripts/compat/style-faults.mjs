import postcss from 'postcss';
import { features, lackedBy } from './support.mjs';

const { css } = features;

/** A browser that ignores one of these loses only polish. */
const OPTIONAL = new Set([
  'accent-color',
  'cursor',
  'field-sizing',
  'forced-color-adjust',
  'outline',
  'overflow-anchor',
  'scrollbar-gutter',
  'scrollbar-width',
  'text-wrap',
  'zoom',
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
]);

/** Angular compiles the first away, and each engine has its own name for a slider's parts. */
const EXEMPT_SELECTOR = /^(host-context$|-moz-|-webkit-)/;

const FUNCTIONS = {
  ...css.types.color,
  ...css.types.image,
  ...css.types.gradient,
  ...css.types['basic-shape'],
  ...css.types['easing-function'],
  ...css.types,
};

/** Syntax that MDN doesn't file under a word of its own. */
const SYNTAX = [
  ['alternative text', /^content:.*\//, css.properties.content.alt_text],
  ['a relative colour', /\(from /, css.types.color.rgb.relative_syntax],
  ['the lh unit', /\dr?lh\b/, css.types.length.lh],
];

const matches = (text, pattern) => Array.from(text.matchAll(pattern), ([, word]) => word);

/** Each feature that a node uses, as its name and MDN's entry. */
function featuresOf(node) {
  if (node.type === 'atrule') return [[`@${node.name}`, css['at-rules'][node.name]]];
  if (node.type === 'rule') {
    return matches(node.selector, /:([\w-]+)/g)
      .filter((name) => !EXEMPT_SELECTOR.test(name))
      .map((name) => [`:${name}`, css.selectors[name]]);
  }
  if (node.type !== 'decl') return [];
  const value = node.value.replace(/"[^"]*"|'[^']*'/g, '');
  const functions = matches(value, /([\w-]+)\(/g).map((name) => [`${name}()`, FUNCTIONS[name]]);
  if (OPTIONAL.has(node.prop)) return functions;
  const property = css.properties[node.prop];
  return [
    [node.prop, property],
    ...functions,
    ...matches(value, /([\w-]+)/g).map((word) => [`${node.prop}: ${word}`, property?.[word]]),
    ...SYNTAX.filter(([, pattern]) => pattern.test(`${node.prop}:${value}`)).map(
      ([name, , entry]) => [name, entry],
    ),
  ];
}

/** `@position-try` does nothing until a property names it, and that is checked. */
const GUARDS = ['supports', 'position-try'];
const isGuarded = (node) => !!node && (GUARDS.includes(node.name) || isGuarded(node.parent));

/** A browser drops a value that it can't parse, and keeps the one before, unless it has `var()`. */
const hasFallback = (node) =>
  node.type === 'decl' && node.prev()?.prop === node.prop && !/^--|var\(/.test(node.toString());

/** Says what in a style sheet a supported browser lacks, with no `@supports` or fallback. */
export function styleFaults(sheet) {
  const faults = new Set();
  postcss.parse(sheet).walk((node) => {
    if (isGuarded(node) || hasFallback(node)) return;
    for (const [name, feature] of featuresOf(node)) {
      const browsers = lackedBy(feature);
      if (browsers) faults.add(`${name} is missing from ${browsers}.`);
    }
  });
  return [...faults];
}
