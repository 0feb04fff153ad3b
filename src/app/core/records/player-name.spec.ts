import { cleanName, nameLength } from './player-name';

describe('a player’s name', () => {
  it.each([
    ['扫雷（M）𠮷', '扫雷（M）𠮷', 6],
    ['  Ada\tL\n', 'Ada L', 5],
    ['Zoe\u0308 👩‍👩‍👧', 'Zoe\u0308 👩‍👩‍👧', 5],
    ['<b>{{x}}</b>', '<b>{{x}}</b>', 12],
    ['𠮷'.repeat(33), '𠮷'.repeat(32), 33],
    ['a\u2028b\u001b[0m', 'a b [0m', 7],
    [`e${'\u0301'.repeat(99)}`, `e${'\u0301'.repeat(15)}`, 1],
  ])('%j is kept as %j and counts %i', (typed, kept, length) => {
    expect([cleanName(typed), nameLength(typed)]).toEqual([kept, length]);
  });
});
