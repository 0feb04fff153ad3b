// These run in the browser, so each uses nothing but its arguments.
import { Point } from './driver';

type Watched = Window & { faults?: string[] };

export function watchForFaults(): void {
  const faults: string[] = ((window as Watched).faults = []);
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  console.error = (...parts: unknown[]) => faults.push(parts.map(String).join(' '));
}

export function takeFaults(): string[] {
  return (window as Watched).faults?.splice(0) ?? [];
}

/** An attribute of each match, or its text. */
export function readAll(selector: string, attribute: string): string[] {
  return Array.from(document.querySelectorAll(selector), (element) =>
    attribute ? (element.getAttribute(attribute) ?? '') : element.textContent.replace(/\s+/g, ' '),
  );
}

/** The middle of the match that has this name, once nothing covers it and nothing is moving. */
export function aimAt(selector: string, name: string): Point | null {
  const isMoving = document
    .getAnimations()
    .some((it) => it.playState === 'running' && it.effect?.getTiming().iterations !== Infinity);
  if (isMoving) return null;
  // A field is named by its label, and a menu's item may have a description after its name.
  const isNamed = (element: Element): boolean =>
    element.getAttribute('aria-label') === name ||
    [element, ...Array.from(element.querySelectorAll('*'))].some(
      ({ textContent }) => textContent.trim() === name,
    );
  const matches = Array.from(document.querySelectorAll(selector)).filter(
    (it) => !name || isNamed(it),
  );
  for (const element of matches) {
    element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)] as const;
    if (element.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}
