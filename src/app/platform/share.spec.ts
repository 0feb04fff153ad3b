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
    const writeText = jest.fn();
    Object.assign(navigator, { share, clipboard: { writeText } });
    expect(await shareOrCopy(LINK)).toBe(outcome);
    expect(writeText.mock.calls).toEqual(outcome === 'copied' ? [[LINK.url]] : []);
  });

  it('is refused on plain HTTP, which has neither', async () => {
    Object.assign(navigator, { share: undefined, clipboard: undefined });
    expect(await shareOrCopy(LINK)).toBe('refused');
  });
});
