import type { Config } from 'jest';

const PURE = ['app/core', 'cli', 'testing'].map((folder) => `<rootDir>/src/${folder}/`);
/** Libraries that ship only as ES modules, which Jest must compile. */
const ES_MODULES =
  '@exodus/bytes|@material-symbols|chardetng-wasm|csv-stringify|internmap|pbf|uuid';
const WASM = { '\\.wasm$': '<rootDir>/scripts/jest-wasm.cjs' };

const config: Config = {
  testTimeout: 30_000,
  // Jest would keep a core back, which on two cores leaves it one.
  maxWorkers: '100%',
  projects: [
    {
      // Without a DOM, so that a pure folder that reaches for one fails.
      displayName: 'pure',
      testMatch: PURE.map((folder) => `${folder}**/*.spec.ts`),
      testEnvironment: 'node',
      transform: {
        '\\.[jt]s$': ['ts-jest', { tsconfig: '<rootDir>/tsconfig.spec.json' }],
        ...WASM,
      },
      transformIgnorePatterns: [`node_modules/(?!(${ES_MODULES})/)`],
    },
    {
      preset: 'jest-preset-angular',
      displayName: 'angular',
      testEnvironment: 'jsdom',
      roots: ['<rootDir>/src/'],
      testPathIgnorePatterns: PURE,
      transform: WASM,
      transformIgnorePatterns: [`node_modules/(?!.*\\.mjs$|(${ES_MODULES})/)`],
      setupFilesAfterEnv: ['<rootDir>/src/testing/set-up-angular.ts'],
    },
  ],
};

export default config;
