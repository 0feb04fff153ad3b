// Compiles for Jest what needs none of Angular's transforms, many times faster than TypeScript.
const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');
const { buildSync, transformSync, version } = require('esbuild');

const SELF = version + readFileSync(__filename, 'utf8');
const OPTIONS = { format: 'cjs', target: 'node20', supported: { 'dynamic-import': false } };
/** esbuild exports through getters, which slow the solver's loops. */
const PLAIN_EXPORTS =
  "module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });";

module.exports = {
  // Jest's own key would not notice a change to this file.
  getCacheKey: (text, path) =>
    createHash('sha1')
      .update(SELF + path + text)
      .digest('hex'),
  process(text, path) {
    // Every spec would load its 200 modules anew.
    if (/node_modules.es-toolkit/.test(path)) {
      const built = buildSync({ ...OPTIONS, entryPoints: [path], bundle: true, write: false });
      return { code: built.outputFiles[0].text };
    }
    // A library gets no source map, which would take long to read for each stack trace.
    if (!path.endsWith('.ts')) return { code: transformSync(text, OPTIONS).code };
    const { code, map } = transformSync(text, {
      ...OPTIONS,
      loader: 'ts',
      sourcefile: path,
      sourcemap: true,
    });
    return { code: code + PLAIN_EXPORTS, map };
  },
};
