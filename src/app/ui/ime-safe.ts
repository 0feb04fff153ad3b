import { Directive, output } from '@angular/core';
import { isComposing } from '../core/input/keys';

/** A text field whose Enter and Escape belong to the input method while it is composing. */
@Directive({ selector: 'input[appImeSafe]', host: { '(keydown)': 'onKeydown($event)' } })
export class ImeSafe {
  /** Enter, pressed outside a composition. */
  readonly entered = output();

  protected onKeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') event.preventDefault();
    if (isComposing(event)) event.stopPropagation();
    else if (event.key === 'Enter' && !event.repeat) this.entered.emit();
  }
}
