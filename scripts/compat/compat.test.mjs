// These linters go by the shape of MDN's data, so an update of it could silence them.
import { Linter } from 'eslint';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import tseslint from 'typescript-eslint';
import { scriptRule } from './script-rule.mjs';
import { styleFaults } from './style-faults.mjs';

const SHEETS = [
  ['a { color: light-dark(red, blue) }', 1],
  ['a { color: red; color: light-dark(red, blue) }', 0],
  ['a { color: red; color: light-dark(var(--a), blue) }', 1],
  ['a:has(b) { color: red }', 1],
  ['@supports selector(:has(b)) { a:has(b) { color: red } }', 0],
  ['@starting-style { a { opacity: 0 } }', 1],
  ['a { grid-template-columns: subgrid }', 1],
  ['a { display: grid; height: 100dvh }', 0],
];

for (const [sheet, count] of SHEETS) {
  test(sheet, () => assert.equal(styleFaults(sheet).length, count));
}

const SCRIPTS = [
  ['[1].toSorted()', 1],
  ['new Intl.Segmenter()', 1],
  ['document.body.showPopover()', 1],
  ['requestIdleCallback(() => 1)', 1],
  ['AbortSignal.any([])', 1],
  ['structuredClone([1].at(-1))', 0],
  ['({ toSorted: 1 }).toSorted', 0],
];

const config = {
  files: ['*.ts'],
  languageOptions: {
    parser: tseslint.parser,
    parserOptions: { projectService: { allowDefaultProject: ['sample.ts'] } },
  },
  plugins: { compat: { rules: { supported: scriptRule } } },
  rules: { 'compat/supported': 'error' },
};

for (const [script, count] of SCRIPTS) {
  test(script, () => {
    const rules = new Linter().verify(script, config, 'sample.ts').map(({ ruleId }) => ruleId);
    assert.deepEqual(rules, Array(count).fill('compat/supported'));
  });
}
