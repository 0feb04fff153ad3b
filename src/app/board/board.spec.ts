import { TestBed } from '@angular/core/testing';
import { eventually, render, startApp } from '../../testing/app';
import { BOARD_F, chord, mark, open, play } from '../../testing/boards';
import { Position } from '../core/engine/position';
import { LanguageChoice } from '../settings/language-choice';
import { Board } from './board';

const F1 = play(BOARD_F, open(1, 1));

async function draw(position: Position, inputs = {}) {
  await startApp();
  const { fixture, element } = await render(Board, { position, ...inputs });
  const cells = () => [...element.querySelectorAll<HTMLElement>('[role=row] [role=gridcell]')];
  const where = (selector: string) => cells().flatMap((it, i) => (it.matches(selector) ? i : []));
  const set = (name: string, value: unknown) => {
    fixture.componentRef.setInput(name, value);
    return fixture.whenStable();
  };
  return { fixture, element, cells, where, set };
}

describe('Board', () => {
  it('is a labelled grid of rows of cells, which takes the size of each new board', async () => {
    const { element, cells, where, set } = await draw(F1, { cursor: 24 });
    const label = () => element.querySelector('[role=grid]')?.getAttribute('aria-label');
    expect(element.querySelectorAll('[role=grid] [role=row]')).toHaveLength(5);
    expect(label()).toMatch(/5 rows.*5 columns.*3 mines/);
    await set('position', play(['*..', '...'], open(1, 2)));
    expect(cells().map(({ dataset }) => dataset['state'])).toEqual(
      'covered 1 0 covered 1 0'.split(' '),
    );
    expect(where('[tabindex="0"]')).toEqual([0]);
    expect(label()).toMatch(/2 rows.*3 columns/);
  });

  it('names each cell by its state and then its place', async () => {
    const lost = play(BOARD_F, open(1, 1), mark(0, 1), mark(4, 0), chord(1, 1));
    const cells = (await draw(lost)).cells();
    const named = [0, 1, 2, 6, 20, 21, 22].map((i) => [
      cells[i].dataset['state'],
      cells[i].textContent,
    ]);
    expect(named).toEqual([
      ['exploded', 'exploded mine, row 1, column 1'],
      ['wrong-flag', 'wrong flag, no mine here, row 1, column 2'],
      ['0', 'empty, row 1, column 3'],
      ['1', '1, row 2, column 2'],
      ['flag', 'flag, row 5, column 1'],
      ['covered', 'covered, row 5, column 2'],
      ['mine', 'mine, row 5, column 3'],
    ]);
  });

  it('tells no covered mine from a covered safe cell', async () => {
    const { element, set } = await draw(F1);
    const before = element.innerHTML;
    await set('position', play(['.*..*', '.....', '.....', '.....', '....*'], open(1, 1)));
    expect(element.innerHTML).toBe(before);
  });

  it.each([
    [{ key: 'ArrowDown' }, 8],
    [{ key: 'ArrowRight' }, 12],
    [{ key: 'End' }, 12],
    [{ key: 'PageDown' }, 9],
    [{ key: '9', code: 'Numpad9' }, 11],
  ])('keeps its order when turned, and %o follows the screen', async (press, cell) => {
    const position = play(['.....', '.....', '....*'], open(1, 3));
    const { cells, where } = await draw(position, { turned: true });
    expect(cells()[7].textContent).toBe('covered, row 3, column 2');
    cells()[7].focus();
    cells()[7].dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true }));
    expect(where(':focus')).toEqual([cell]);
  });

  it('renames its cells when the language changes', async () => {
    const { cells } = await draw(F1);
    TestBed.inject(LanguageChoice).choose('zh-Hans');
    await eventually(() => expect(cells()[1].textContent).toBe('未翻开，第 1 行第 2 列'));
  });

  it('is one tab stop, which follows the keys and the focus', async () => {
    const { fixture, cells, where } = await draw(F1);
    cells()[7].focus();
    for (const key of ['ArrowDown', 'End']) {
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
    await fixture.whenStable();
    expect([where('[tabindex="0"]'), where(':focus')]).toEqual([[14], [14]]);
    expect(where('[tabindex="-1"]')).toHaveLength(24);
  });

  it('shows sunk cells and notes until they are taken away', async () => {
    const notes = new Map([[2, { odds: 13, highlight: 'guess' }]]);
    const { cells, where, set } = await draw(F1, { notes, pressed: [0, 1, 5] });
    expect(where('[data-pressed]')).toEqual([0, 1, 5]);
    expect(cells()[2].textContent).toBe('covered, row 1, column 3, 13% chance of a mine, guess');
    await set('pressed', []);
    await set('notes', new Map());
    expect(where('[data-pressed], [data-odds], [data-highlight]')).toEqual([]);
  });
});
