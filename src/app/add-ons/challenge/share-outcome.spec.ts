import { Clipboard } from '@angular/cdk/clipboard';
import { render, startApp } from '../../../testing/app';
import { ShareOutcome, sharedReport } from './share-outcome';

const COPY = 'Won.\nhttps://example.org/race#1';
const fails = (name: string) => jest.fn().mockRejectedValue(new DOMException('', name));

async function shareWith(share: unknown, canCopy = true) {
  const copy = jest.fn(() => canCopy);
  Object.assign(navigator, { share });
  await startApp({ providers: [{ provide: Clipboard, useValue: { copy } }] });
  const { fixture, element } = await render(ShareOutcome);
  await fixture.componentInstance.share(sharedReport('Won.', 'https://example.org/race#1'));
  await fixture.whenStable();
  return { copy, element };
}

describe('sharing', () => {
  it.each([
    ['the sheet takes it', jest.fn()],
    ['the sheet is closed, or has nowhere to share', fails('AbortError')],
    ['the sheet is open already', fails('InvalidStateError')],
  ])('offers to copy when %s', async (_, share) => {
    const { copy, element } = await shareWith(share);
    expect(copy).not.toHaveBeenCalled();
    element.querySelector('button')?.click();
    expect(copy.mock.calls).toEqual([[COPY]]);
  });

  it.each([
    ['sharing is not allowed', fails('NotAllowedError')],
    ['there is no sheet', undefined],
  ])('copies when %s', async (_, share) => {
    expect((await shareWith(share)).copy.mock.calls).toEqual([[COPY]]);
  });

  it('shows the text in a browser that does neither', async () => {
    const { element } = await shareWith(undefined, false);
    expect(element.querySelector('textarea')?.value).toBe(COPY);
  });
});
