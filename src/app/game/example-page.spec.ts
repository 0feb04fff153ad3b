import { RouterTestingHarness } from '@angular/router/testing';
import { readFileSync } from 'node:fs';
import { eventually, startApp } from '../../testing/app';
import { exampleRoute } from '../../testing/example-page';

describe('the page in docs/extending.md', () => {
  it('plays and speaks', async () => {
    await startApp({ routes: [exampleRoute] });
    await RouterTestingHarness.create('/example');
    document.querySelector<HTMLElement>('[role=gridcell]')!.click();
    await eventually(() =>
      expect(document.querySelector('[aria-live]')?.textContent).toMatch(/Opened|won/),
    );
  });

  it('is the one that is tested', () => {
    const source = readFileSync('src/testing/example-page.ts', 'utf8');
    expect(readFileSync('docs/extending.md', 'utf8')).toContain(
      source.slice(source.indexOf('@Component')),
    );
  });
});
