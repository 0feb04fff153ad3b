import { shareOrCopy } from './share';

const LINK = { url: 'https://example.org/race#1', text: 'Beat this' };
const fails = (name: string) => jest.fn().mockRejectedValue(new DOMException('', name));

describe('sharing a link', () => {
  it.each([
    ['offered', 'the sheet takes it', jest.fn()],
    ['offered', 'the player closes the sheet', fails('AbortError')],
    ['offered', 'the sheet is open already', fails('InvalidStateError')],
    ['copied', 'sharing is not allowed', fails('NotAllowedError')],
    ['copied', 'there is no sheet', undefined],
  ])('is %s when %s', async (outcome, _, share) => {
    const copy = jest.fn(() => true);
    Object.assign(navigator, { share });
    expect(await shareOrCopy(LINK, { copy })).toBe(outcome);
    expect(copy.mock.calls).toEqual(outcome === 'copied' ? [[LINK.url]] : []);
  });

  it('is refused by a browser that does neither', async () => {
    Object.assign(navigator, { share: undefined });
    expect(await shareOrCopy(LINK, { copy: () => false })).toBe('refused');
  });
});
