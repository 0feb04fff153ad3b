import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  OnChanges,
  inject,
  input,
} from '@angular/core';
import { CELL_STATES } from '../core/engine/cell';
import { OFF_GRID } from '../core/engine/grid';
import { BoardScene, renotedCells } from './cell-view';

interface Cell {
  readonly element: HTMLElement;
  readonly name: Text;
}

/**
 * The rows and cells. A cell is one plain element: its art is a CSS background, and its name is
 * transparent text. Only those that changed are written, since a view for each slows a cascade.
 */
@Component({
  selector: 'app-cell-grid',
  template: '',
  host: { role: 'grid' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CellGrid implements OnChanges {
  readonly scene = input.required<BoardScene>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly indexes = new WeakMap<EventTarget, number>();
  private cells: readonly Cell[] = [];
  private sunk: readonly HTMLElement[] = [];
  private drawn?: BoardScene;

  ngOnChanges(): void {
    const [before, scene] = [this.drawn, this.scene()];
    this.drawn = scene;
    const isResized = before?.cols !== scene.cols || before.cells.length !== scene.cells.length;
    if (isResized) this.resize(scene);
    if (isResized || before.labelOf !== scene.labelOf) this.drawAll(scene);
    else this.drawChanges(before, scene);
  }

  /** Returns the cell that an event happened on, or `OFF_GRID`. */
  cellOf(target: EventTarget | null): number {
    return (target && this.indexes.get(target)) ?? OFF_GRID;
  }

  elementOf(cell: number): HTMLElement | undefined {
    return this.cells[cell]?.element;
  }

  /** Shows these cells pressed, and no others. Like a ripple, it goes around change detection. */
  sink(cells: readonly number[]): void {
    for (const element of this.sunk) element.removeAttribute('data-pressed');
    this.sunk = cells.flatMap((cell) => this.elementOf(cell) ?? []);
    for (const element of this.sunk) element.setAttribute('data-pressed', '');
  }

  /** Keeps the elements that the new size has room for, so the focus stays on the board. */
  private resize({ cols, cells }: BoardScene): void {
    const rows = fitChildren(this.host, cells.length / cols, 'app-row', 'row');
    this.cells = rows
      .flatMap((row) => fitChildren(row, cols, 'app-cell', 'gridcell'))
      .map((element, cell) => {
        const name = new Text();
        element.replaceChildren(name);
        this.indexes.set(element, cell);
        return { element, name };
      });
  }

  private drawAll(scene: BoardScene): void {
    this.cells.forEach(({ element }, cell) => {
      this.drawCell(scene, cell);
      element.tabIndex = cell === scene.cursor ? 0 : -1;
    });
  }

  private drawChanges(before: BoardScene, scene: BoardScene): void {
    const [old, now] = [before.cells, scene.cells];
    for (let cell = 0; cell < now.length; cell++) {
      if (old[cell] !== now[cell]) this.drawStateAndName(scene, cell);
    }
    for (const cell of renotedCells(before.notes, scene.notes)) {
      if (cell in now) this.drawCell(scene, cell);
    }
    if (before.cursor === scene.cursor) return;
    // Last, because on the focused cell it makes the browser work out styles at once.
    this.cells[before.cursor].element.tabIndex = -1;
    this.cells[scene.cursor].element.tabIndex = 0;
  }

  private drawStateAndName({ cells, notes, labelOf }: BoardScene, cell: number): void {
    const { element, name } = this.cells[cell];
    element.setAttribute('data-state', CELL_STATES[cells[cell]]);
    name.data = labelOf(cell, cells[cell], notes.get(cell));
  }

  private drawCell(scene: BoardScene, cell: number): void {
    this.drawStateAndName(scene, cell);
    const { element } = this.cells[cell];
    const note = scene.notes.get(cell);
    setOrRemove(element, 'data-highlight', note?.highlight);
    setOrRemove(element, 'data-odds', note?.odds);
    element.toggleAttribute('data-layered', note?.layered === true);
    element.toggleAttribute('data-start', note?.start === true);
  }
}

/** Adds or removes last children until there are `count`, and returns them all. */
function fitChildren(parent: HTMLElement, count: number, tag: string, role: string): HTMLElement[] {
  const children = Array.from(parent.children) as HTMLElement[];
  for (const spare of children.splice(count)) spare.remove();
  while (children.length < count) {
    const child = parent.ownerDocument.createElement(tag);
    child.setAttribute('role', role);
    children.push(parent.appendChild(child));
  }
  return children;
}

function setOrRemove(element: Element, name: string, value: string | number | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}
