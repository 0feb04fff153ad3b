import { DefaultUrlSerializer, UrlTree } from '@angular/router';

/** Reads a link as people type it: in any letter case, with a trailing slash or a stray `%`. */
export class ForgivingUrlSerializer extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    const [, path, query = '', fragment = ''] =
      /^([^?#]*)(\?[^#]*)?(#.*)?/.exec(url.replace(/(%[\da-f]{2})+|%/gi, decodable)) ?? [];
    // The router would read brackets and semicolons as syntax, and drop them without a word.
    const plainPath = path
      .toLowerCase()
      .replace(/[();]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
      .replace(/\/{2,}/g, '/')
      .replace(/(%20|%e3%80%80|[\s/])+$/, '');
    const plainQuery = query
      .replace(/\/$/, '')
      .replace(
        /(^\?|&)([^=&]*)/g,
        (_, sign: string, name: string) =>
          sign + name.toLowerCase().replace(/^amp;|%20|[\s+?]/g, ''),
      );
    return super.parse(plainPath + plainQuery + fragment);
  }
}

/** On a malformed escape the router would silently open `/`, and so some other board. */
function decodable(escapes: string): string {
  try {
    // The result is used, or the minifier would drop the call and its exception with it.
    return decodeURIComponent(escapes) && escapes;
  } catch {
    return escapes.replaceAll('%', '%25');
  }
}
