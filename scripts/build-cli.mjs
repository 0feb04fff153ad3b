// Bundles the command with its libraries, so that the installed package has no dependencies.
// Usage: node scripts/build-cli.mjs [OUTFILE]
import { build } from 'esbuild';

await build({
  entryPoints: ['src/cli/main.ts'],
  outfile: process.argv[2] ?? 'dist/cli/minesweeper.mjs',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  loader: { '.wasm': 'binary' },
  banner: {
    // commander is CommonJS, and calls `require` for Node's own modules. The bundler can't
    // see these names, so they must differ from those that fflate imports.
    js: [
      '#!/usr/bin/env node',
      "import { createRequire as requireFrom } from 'node:module';",
      'const require = requireFrom(import.meta.url);',
    ].join('\n'),
  },
});
