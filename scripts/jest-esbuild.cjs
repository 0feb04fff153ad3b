// Compiles for Jest what needs none of Angular's transforms, many times faster than TypeScript.
const { buildSync, transformSync } = require('esbuild');

const OPTIONS = { format: 'cjs', target: 'node20', supported: { 'dynamic-import': false } };

module.exports = {
  process(text, path) {
    // Every spec would load its 200 modules anew.
    if (/node_modules.es-toolkit/.test(path)) {
      const built = buildSync({ ...OPTIONS, entryPoints: [path], bundle: true, write: false });
      return { code: built.outputFiles[0].text };
    }
    // A library gets no source map, which would take long to read for each stack trace.
    if (!path.endsWith('.ts')) return transformSync(text, OPTIONS);
    return transformSync(text, { ...OPTIONS, loader: 'ts', sourcefile: path, sourcemap: true });
  },
};
