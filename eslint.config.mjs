import eslint from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { scriptRule } from './scripts/compat/script-rule.mjs';

const PURE = ['src/app/core/**/*.ts'];
const TESTS = ['**/*.spec.ts', '**/*.cy.ts'];

export default defineConfig(
  globalIgnores(['dist', '.angular', 'coverage', 'test-results']),
  {
    files: ['**/*.mjs'],
    extends: [eslint.configs.recommended],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.ts'],
    extends: [
      eslint.configs.recommended,
      tseslint.configs.recommendedTypeChecked,
      tseslint.configs.stylistic,
      angular.configs.tsRecommended,
    ],
    languageOptions: { parserOptions: { projectService: true } },
    processor: angular.processInlineTemplates,
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      // Indexed loops are faster over the solver's typed arrays.
      '@typescript-eslint/prefer-for-of': 'off',
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
      '@angular-eslint/component-selector': [
        'error',
        { type: 'element', prefix: 'app', style: 'kebab-case' },
      ],
    },
  },
  {
    files: ['cypress.config.ts'],
    languageOptions: { parserOptions: { projectService: false, project: 'cypress/tsconfig.json' } },
  },
  {
    files: ['src/main.ts', 'src/app/**/*.ts'],
    ignores: TESTS,
    plugins: { compat: { rules: { supported: scriptRule } } },
    rules: { 'compat/supported': 'error' },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
    },
  },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['src/app/**/*.html', 'src/app/**/*.ts/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
);
