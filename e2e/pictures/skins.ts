// Draws a position as some other program might. It runs in the browser.
import { FLAG, isOpen } from '../../src/app/core/engine/cell';
import { Random } from '../../src/app/core/engine/random';
import { View } from '../../src/app/core/solver/view';

type Pen = OffscreenCanvasRenderingContext2D;

export interface Skin {
  /** In pixels, and seldom whole. */
  readonly cell: number;
  readonly style: 'bevel' | 'gaps' | 'lines' | 'chequered';
  readonly isDark: boolean;
  readonly hasGradient: boolean;
  readonly hasOneInk: boolean;
  readonly hue: number;
  readonly font: string;
  /** As shares of a cell. */
  readonly textSize: number;
  readonly gap: number;
  readonly flag: number;
}

export function randomSkin(random: Random): Skin {
  const pick = <T>(...choices: T[]): T => choices[random(choices.length)];
  const cell = 12 * (100 / 12) ** ((random(1001) / 1000) ** 1.5);
  return {
    cell,
    style: pick('bevel', 'gaps', 'lines', 'chequered'),
    isDark: random(3) === 0,
    hasGradient: random(3) === 0,
    hasOneInk: random(4) === 0,
    hue: random(360),
    font: pick('bold', 'bold', 'normal') + ' SIZE ' + pick('sans-serif', 'serif', 'monospace'),
    textSize: Math.max(10 / cell, 0.55 + random(35) / 100),
    gap: 0.04 + random(10) / 100,
    flag: random(3),
  };
}

/** The board in a window with a title and counters, on a plain desktop. */
export function drawScreen(view: View, skin: Skin, random: Random): OffscreenCanvas {
  const { cell, isDark, hue } = skin;
  const [width, height] = [view.cols * cell, view.rows * cell];
  const [left, top] = [10 + random(1200) / 10, 70 + random(600) / 10];
  const canvas = new OffscreenCanvas(
    Math.ceil(left + width + 10 + random(150)),
    Math.ceil(top + height + 10 + random(80)),
  );
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no canvas.');
  const frame = 2 + random(8);
  fill(pen, hsl(hue + 150, 30, 20 + random(60)), 0, 0, canvas.width, canvas.height);
  fill(
    pen,
    hsl(hue, 8, isDark ? 8 : 96),
    left - frame,
    top - 60,
    width + 2 * frame,
    height + 60 + frame,
  );
  pen.fillStyle = isDark ? '#ddd' : '#222';
  pen.font = '13px sans-serif';
  pen.fillText('Mines   Game   Help', left, top - 42);
  pen.fillText(`${view.mines} left, 0:${10 + random(50)}`, left, top - 16);
  for (const [at, code] of view.cells.entries()) {
    const [row, col] = [Math.floor(at / view.cols), at % view.cols];
    pen.setTransform(cell, 0, 0, cell, left + col * cell, top + row * cell);
    const shade =
      (skin.hasGradient ? (10 * (row + col)) / (view.rows + view.cols) : 0) +
      (skin.style === 'chequered' ? 4 * ((row + col) % 2) : 0);
    drawGround(pen, skin, isOpen(code), shade);
    if (code === FLAG) drawFlag(pen, skin);
    else if (code && isOpen(code)) drawDigit(pen, skin, code);
  }
  return canvas;
}

const hsl = (hue: number, saturation: number, light: number): string =>
  `hsl(${hue} ${saturation}% ${light}%)`;

function fill(
  pen: Pen,
  style: string | CanvasGradient,
  ...box: [number, number, number, number]
): void {
  pen.fillStyle = style;
  pen.fillRect(...box);
}

function polygon(pen: Pen, colour: string, ...points: [number, number][]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.fillStyle = colour;
  pen.fill();
}

function drawGround(
  pen: Pen,
  { style, isDark, hue, gap, cell, hasGradient }: Skin,
  open: boolean,
  shade: number,
): void {
  const isGrey = open || style === 'bevel';
  const base = style === 'bevel' ? (isDark ? 28 : 78) : isDark ? (open ? 19 : 40) : open ? 88 : 62;
  const paper = (lighter: number): string => hsl(hue, isGrey ? 8 : 40, base - shade + lighter);
  const sheen = pen.createLinearGradient(0, 0, 0, 1);
  sheen.addColorStop(0, paper(4));
  sheen.addColorStop(1, paper(-4));
  const face = hasGradient && !open ? sheen : paper(0);
  const line = Math.max(1 / cell, 0.04);
  if (style === 'gaps') {
    pen.fillStyle = face;
    pen.beginPath();
    pen.roundRect(gap / 2, gap / 2, 1 - gap, 1 - gap, gap);
    return pen.fill();
  }
  fill(pen, face, 0, 0, 1 + 1 / cell, 1 + 1 / cell);
  if (style === 'bevel' && !open) {
    const [near, far] = [0.125, 0.875];
    polygon(pen, paper(20), [0, 1], [0, 0], [1, 0], [far, near], [near, near], [near, far]);
    polygon(pen, paper(-20), [0, 1], [1, 1], [1, 0], [far, near], [far, far], [near, far]);
  } else if (style !== 'chequered') {
    fill(pen, paper(-16), 0, 0, 1, line);
    fill(pen, paper(-16), 0, 0, line, 1);
  }
}

function drawDigit(
  pen: Pen,
  { font, textSize, cell, isDark, hasOneInk, hue }: Skin,
  digit: number,
): void {
  pen.scale(1 / cell, 1 / cell);
  pen.font = font.replace('SIZE', `${textSize * cell}px`);
  pen.textAlign = 'center';
  pen.fillStyle = hsl(hue + 100 * digit, hasOneInk ? 0 : 80, isDark ? 75 : 28);
  pen.fillText(String(digit), cell / 2, cell * (0.5 + 0.36 * textSize));
}

function drawFlag(pen: Pen, { flag, isDark, hasOneInk }: Skin): void {
  const pole = isDark ? '#eee' : '#111';
  const cloth = hasOneInk ? pole : isDark ? '#ff7060' : '#d01010';
  if (flag === 0) {
    polygon(pen, cloth, [0.58, 0.18], [0.58, 0.55], [0.22, 0.36]);
    fill(pen, pole, 0.51, 0.5, 0.07, 0.25);
    fill(pen, pole, 0.28, 0.7, 0.5, 0.11);
  } else {
    fill(pen, pole, 0.28, 0.2, 0.07, 0.6);
    if (flag === 1) polygon(pen, cloth, [0.35, 0.2], [0.78, 0.37], [0.35, 0.55]);
    else fill(pen, cloth, 0.35, 0.22, 0.4, 0.3);
  }
}
