const PURE = ['app/core', 'cli', 'testing'].map((folder) => `<rootDir>/src/${folder}/`);
/** The libraries that Jest compiles: es-toolkit into one file, and the rest from ES modules. */
const COMPILED =
  '@exodus/bytes|@material-symbols|chardetng-wasm|csv-stringify|es-toolkit|image-dimensions|internmap|uint8-varint|uint8arrays|uuid';
const ESBUILD = '<rootDir>/scripts/jest-esbuild.cjs';
const WASM = { '\\.wasm$': '<rootDir>/scripts/jest-wasm.cjs' };

const shared = {
  roots: ['<rootDir>/src/'],
  moduleNameMapper: {
    '^rxjs(/operators|/testing)?$': '<rootDir>/scripts/jest-rxjs.cjs',
    // These export nothing to `require`.
    '^uint8-varint$': '<rootDir>/node_modules/uint8-varint/dist/src/index.js',
    '^uint8arrays/alloc$': '<rootDir>/node_modules/uint8arrays/dist/src/alloc.js',
  },
  // Looking up a global in Jest's sandbox is slow, and hot loops are full of these.
  sandboxInjectedGlobals: ['Array', 'Map', 'Math', 'Number', 'Object', 'Set', 'String', 'Symbol'],
};

/** @type {import('jest').Config} */
export default {
  testTimeout: 30_000,
  // Jest would keep a core back, which on two cores leaves it one.
  maxWorkers: '100%',
  // On a busy machine a worker with nothing open can take over the default 500 ms to exit.
  workerGracefulExitTimeout: 10_000,
  projects: [
    {
      ...shared,
      // Without a DOM, so that a pure folder that reaches for one fails.
      displayName: 'pure',
      testMatch: PURE.map((folder) => `${folder}**/*.spec.ts`),
      testEnvironment: 'node',
      transform: { '\\.[jt]s$': ESBUILD, ...WASM },
      transformIgnorePatterns: [`node_modules/(?!(${COMPILED})/)`],
    },
    {
      ...shared,
      preset: 'jest-preset-angular',
      displayName: 'angular',
      testEnvironment: 'jsdom',
      testPathIgnorePatterns: PURE,
      // The preset's slower compiler takes the rest, which may hold Angular's decorators.
      transform: { '\\.m?js$|/src/app/(core|i18n/catalogues)/.*\\.ts$': ESBUILD, ...WASM },
      transformIgnorePatterns: [`node_modules/(?!.*\\.mjs$|(${COMPILED})/)`],
      setupFilesAfterEnv: ['<rootDir>/src/testing/set-up-angular.ts'],
    },
  ],
};
