import { printJson, printable } from './output';

it('keeps a right-to-left name from reordering a message', () => {
  expect(printable('דני כהן: 3 \u202emines')).toBe('\u2068דני כהן\u2069: 3 \\u202emines');
});

it('leaves such a name as it is in JSON', () => {
  const log = jest.spyOn(console, 'log').mockImplementation();
  printJson({ file: 'דני' });
  expect(log).toHaveBeenCalledWith('{"file":"דני"}');
});
