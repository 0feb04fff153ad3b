// Holds MDN's compatibility data against .browserslistrc.
import browserslist from 'browserslist';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const features = require('@mdn/browser-compat-data');

const MDN_NAMES = { ios_saf: 'safari_ios' };

/** Browserslist gives the newest first, so the oldest of each browser is the one that stays. */
const OLDEST = new Map(browserslist().map((browser) => browser.split(' ')));

/** A version is text such as "16.4" or "≤79", or else "preview", false or missing. */
const isBy = (version, oldest) =>
  String(version).replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/** Names the supported browsers that lack a feature. Returns '' if none does, or it is unknown. */
export function lackedBy(feature) {
  const support = feature?.__compat?.support;
  if (!support) return '';
  const has = (name, oldest) =>
    [support[MDN_NAMES[name] ?? name]]
      .flat()
      .some((way) => !way.flags && !way.alternative_name && isBy(way.version_added, oldest));
  return [...OLDEST]
    .filter(([name, oldest]) => !has(name, oldest))
    .map((browser) => browser.join(' '))
    .join(', ');
}
