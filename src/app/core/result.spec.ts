import { BadInput, attempt } from './result';

class Ours extends BadInput<string> {}
class Theirs extends BadInput<number> {}

const throwing = (error: Error) => () => {
  throw error;
};

describe('attempt', () => {
  it('returns the value, or the refusal', () => {
    expect(attempt(Ours, () => 7)).toEqual({ value: 7 });
    expect(attempt(Ours, throwing(new Ours('empty')))).toEqual({ error: 'empty' });
  });

  it.each([new TypeError('a bug'), new Theirs(1)])('lets %p through', (error) => {
    expect(() => attempt(Ours, throwing(error))).toThrow(error);
  });
});
