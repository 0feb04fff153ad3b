export const isTouch = ({ pointerType }: PointerEvent): boolean =>
  pointerType === 'touch' || pointerType === 'pen';

export function isInside(element: Element, { target }: Event): boolean {
  return target instanceof Node && element.contains(target);
}
