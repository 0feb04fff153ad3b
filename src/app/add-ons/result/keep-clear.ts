import { DestroyRef, ElementRef, afterNextRender, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatDialogRef } from '@angular/material/dialog';
import { animationFrameScheduler, auditTime, fromEvent } from 'rxjs';
import type { Board } from '../../board/board';
import { Position } from '../../core/engine/position';
import { mediaMatches } from '../../platform/media';
import { Box, Placement, Scene, positionResult } from './result-position';
import { showBlast } from './show-blast';

/** What the result should not cover. */
export interface Stage {
  readonly area: HTMLElement;
  readonly board: () => Board;
}

/** Where the game fills the screen, and the page doesn't scroll: see styles/_layout.scss. */
const UPRIGHT = '(width < 600px) and (height >= 420px)';
const SIDEWAYS = '(width >= 600px) and (300px <= height < 520px)';
const DOCK = '--result-dock';
const PINNED = '--board-pinned';

/** Keeps the calling dialog clear of the board, and the end of the game in sight. */
export function keepClear({ area, board }: Stage, position: Position): void {
  const card = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const dialog = inject(MatDialogRef);
  const [isUpright, isSideways] = [mediaMatches(UPRIGHT), mediaMatches(SIDEWAYS)];
  let placement: Placement | undefined;

  function heightAt(width: number): number {
    dialog.updateSize(`${width}px`);
    return card.offsetHeight;
  }

  function place(): void {
    undock();
    showBlast(board(), position);
    const yields = isUpright() ? 'bottom' : isSideways() ? 'right' : undefined;
    placement = positionResult({ ...sceneOf(area, board(), position), yields }, heightAt);
    const { left, bottom, width, ceiling } = placement;
    dialog.updateSize(`${width}px`);
    dialog.updatePosition({ left: `${left}px`, bottom: `${innerHeight - bottom}px` });
    card
      .closest<HTMLElement>('.result-pane')
      ?.style.setProperty('max-height', `${bottom - ceiling}px`);
    makeWay(placement);
  }

  function makeWay({ left, bottom, ceiling, dock }: Placement): void {
    if (!dock) return;
    const game = area.getBoundingClientRect();
    const top = Math.max(ceiling, bottom - card.offsetHeight);
    const padding =
      dock === 'right' ? `0 ${game.right - left}px 0 0` : `0 0 ${game.bottom - top}px`;
    area.style.setProperty(DOCK, padding);
    // The empty band above a small board is worth two more of its rows.
    if (dock === 'bottom') area.style.setProperty(PINNED, '0');
    showBlast(board(), position);
  }

  function undock(): void {
    for (const name of [DOCK, PINNED]) area.style.removeProperty(name);
  }

  // A card that changes its height stays where it is for as long as it fits there.
  const observer = new ResizeObserver(() => {
    if (!placement) return;
    if (placement.dock || placement.bottom - card.offsetHeight >= placement.ceiling)
      makeWay(placement);
    else requestAnimationFrame(() => card.isConnected && place());
  });
  afterNextRender(() => {
    place();
    observer.observe(card);
  });
  fromEvent(window, 'resize')
    .pipe(auditTime(50, animationFrameScheduler), takeUntilDestroyed())
    .subscribe(place);
  inject(DestroyRef).onDestroy(() => {
    observer.disconnect();
    undock();
  });
}

function sceneOf(area: HTMLElement, board: Board, position: Position): Scene {
  return {
    screen: { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight },
    game: area.getBoundingClientRect(),
    board: board.visibleBox(),
    blast: blastOn(board, position),
  };
}

function blastOn(board: Board, { outcome }: Position): Box | undefined {
  const exploded = outcome.kind === 'exploded' ? outcome.exploded : [];
  const mines = exploded.flatMap((cell) => board.boxOf(cell) ?? []);
  if (!mines.length) return undefined;
  return {
    left: Math.min(...mines.map(({ left, width }) => left - width)),
    top: Math.min(...mines.map(({ top, height }) => top - height)),
    right: Math.max(...mines.map(({ right, width }) => right + width)),
    bottom: Math.max(...mines.map(({ bottom, height }) => bottom + height)),
  };
}
