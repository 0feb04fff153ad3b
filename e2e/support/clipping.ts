import { Page } from '@playwright/test';

/** Each control that is cut off or covered, and any sideways scroll of the page. */
export function clippingFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const CONTROLS = 'a[href], button, input, select, summary, textarea, [role=combobox]';
    const panes = Array.from(document.querySelectorAll('.cdk-overlay-pane'));
    // A menu or a modal dialog is meant to cover the page.
    const isModal = document.querySelector('.cdk-overlay-backdrop') !== null;
    const scope = (isModal && panes.at(-1)) || document.body;
    const scrolled = new Map<Element, [number, number]>();

    const ancestorsOf = (element: Element): Element[] =>
      element.parentElement ? [element.parentElement, ...ancestorsOf(element.parentElement)] : [];

    function isShown(control: Element): boolean {
      const { width, height } = control.getBoundingClientRect();
      const isForEars = [control, ...ancestorsOf(control)].some(
        (each) => getComputedStyle(each).clipPath === 'inset(50%)',
      );
      const isVisible = control.checkVisibility({
        opacityProperty: true,
        visibilityProperty: true,
      });
      return isVisible && !isForEars && width > 2 && height > 2 && !control.closest('[inert]');
    }

    function faultOf(control: Element): string | undefined {
      const ancestors = ancestorsOf(control);
      for (const each of ancestors) {
        if (!scrolled.has(each)) scrolled.set(each, [each.scrollLeft, each.scrollTop]);
      }
      control.scrollIntoView({ block: 'center', inline: 'nearest' });
      // Only a script can scroll what hides its overflow.
      for (const each of ancestors) {
        const { overflowX, overflowY } = getComputedStyle(each);
        if (overflowX === 'hidden') each.scrollLeft = 0;
        if (overflowY === 'hidden') each.scrollTop = 0;
      }
      // A link in a sentence has a box for each line.
      const { left, top, right, bottom, width, height } = control.getClientRects()[0];
      const [x, y] = [left + width / 2, top + height / 2];
      const spots = [
        [x, y],
        [left + 3, y],
        [right - 3, y],
        [x, top + 3],
        [x, bottom - 3],
      ];
      const owner = control.closest('mat-form-field, mat-slide-toggle, label') ?? control;
      for (const [across, down] of spots) {
        const seen = document.elementFromPoint(across, down);
        // Material's touch targets are clear, and reach a little past their buttons.
        if (owner.contains(seen) || seen?.matches('[class*=touch-target]')) continue;
        return seen ? `is hidden by ${seen.localName}.${seen.classList[0]}` : 'is off the screen';
      }
      const label = control.querySelector('.mdc-button__label')?.getBoundingClientRect();
      const spills = label && (label.right > right + 1 || label.height > height + 1);
      return spills ? 'has words that spill out' : undefined;
    }

    const faults = Array.from(scope.querySelectorAll(CONTROLS))
      .filter(isShown)
      .flatMap((control) => {
        const name = control.ariaLabel ?? control.textContent.trim();
        const fault = faultOf(control);
        return fault ? [`${control.localName} “${name.slice(0, 30)}” ${fault}`] : [];
      });
    for (const [element, [left, top]] of scrolled) element.scrollTo(left, top);
    const wide = Array.from(document.querySelectorAll('html, main, mat-dialog-content')).filter(
      ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1,
    );
    return [...faults, ...wide.map(({ localName }) => `${localName} scrolls sideways`)];
  });
}
