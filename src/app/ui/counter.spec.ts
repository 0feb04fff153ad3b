import { render } from '../../testing/app';
import { Counter } from './counter';

describe('Counter', () => {
  // 0 lights six bars, 1 two, 7 three, 8 all seven, and the minus sign one.
  it.each([
    [0, [6, 6, 6]],
    [178, [2, 3, 7]],
    [-7, [1, 6, 3]],
    [-178, [1, 2, 3, 7]],
    [1000, [2, 6, 6, 6]],
  ])('shows %i with %j bars lit', async (value, bars) => {
    const { element } = await render(Counter, { value, label: `Mines left: ${value}` });
    const places = [...element.querySelectorAll('path:not(.unlit)')];
    expect(places.map((place) => place.getAttribute('d')?.match(/M/g)?.length)).toEqual(bars);
    expect(element.dataset['value']).toBe(String(value));
    expect(element.getAttribute('aria-label')).toBe(`Mines left: ${value}`);
  });
});
