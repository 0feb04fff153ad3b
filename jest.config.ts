import type { Config } from 'jest';

const PURE = ['app/core', 'cli', 'testing'].map((folder) => `<rootDir>/src/${folder}/`);

const config: Config = {
  testTimeout: 30_000,
  projects: [
    {
      // Without a DOM, so that a pure folder that reaches for one fails.
      displayName: 'pure',
      testMatch: PURE.map((folder) => `${folder}**/*.spec.ts`),
      testEnvironment: 'node',
      transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/tsconfig.spec.json' }] },
    },
    {
      preset: 'jest-preset-angular',
      displayName: 'angular',
      testEnvironment: 'jsdom',
      roots: ['<rootDir>/src/'],
      testPathIgnorePatterns: PURE,
      transformIgnorePatterns: ['node_modules/(?!(.*\\.mjs$|@jsverse/|@material-symbols/))'],
      setupFilesAfterEnv: ['<rootDir>/src/testing/set-up-angular.ts'],
    },
  ],
};

export default config;
