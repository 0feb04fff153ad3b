import { TestBed } from '@angular/core/testing';
import { eventually, startApp } from '../../../testing/app';
import { viewOf } from '../../../testing/views';
import { solve } from '../../core/solver/odds/solve';
import { Translator } from '../../i18n/translator';
import { describeFinding } from './finding-words';
import { Findings } from './findings';
import { PositionEditor } from './position-editor';

describe('Findings', () => {
  it('tries again after the solver has failed', async () => {
    const { workers } = await startApp({ providers: [Findings, PositionEditor] });
    workers.slow = true;
    const findings = TestBed.inject(Findings);
    await eventually(() => workers.started[0].onerror!({ message: 'Offline.' }));
    expect(findings.hasFailed()).toBe(true);
    workers.slow = false;
    findings.retry();
    await eventually(() => expect(findings.shown().analysis.kind).toBe('solved'));
  });

  it('claims nothing outright of a position that it could not count', async () => {
    await startApp();
    const view = viewOf(['1..', '...'], 1);
    const analysis = { kind: 'solved', odds: { ...solve(view), exact: false } } as const;
    expect(describeFinding(TestBed.inject(Translator).t, { view, analysis }).slice(0, 3)).toEqual([
      'Too complex to tell whether this position is possible.',
      'The results below assume that it is.',
      '2 cells are safe.',
    ]);
  });
});
