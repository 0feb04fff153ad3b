import type { ComponentType } from '@angular/cdk/portal';
import { Injectable, Injector, inject } from '@angular/core';
import type { MatDialogConfig, MatDialogRef } from '@angular/material/dialog';
import { Translator } from '../i18n/translator';
import { Failures } from '../platform/failures';

export type OpenDialog<T, Result> = (config?: MatDialogConfig) => MatDialogRef<T, Result>;

export function isInDialog(target: EventTarget | null): boolean {
  return target instanceof Element && !!target.closest('[role=dialog], [role=alertdialog]');
}

/** Dialogs, with their code, their texts and Material's dialog all loaded on demand. */
@Injectable({ providedIn: 'root' })
export class Dialogs {
  private readonly injector = inject(Injector);
  private readonly translator = inject(Translator);
  private readonly failures = inject(Failures);

  /** Loads without opening, for a caller that may change its mind meanwhile. */
  async prepare<T, Result = never>(
    component: Promise<ComponentType<T>>,
  ): Promise<OpenDialog<T, Result>> {
    const [type, { MatDialog }] = await Promise.all([
      component,
      import('@angular/material/dialog'),
      this.translator.load('dialogs'),
    ]);
    this.failures.recoverLoading();
    const dialog = this.injector.get(MatDialog);
    return (config) =>
      // A second click while the code was loading must not open a second copy.
      (dialog.openDialogs.find((open) => open.componentInstance instanceof type) as
        MatDialogRef<T, Result> | undefined) ??
      // Focus at once: after the animation it would jump away from a field that a quick player is in.
      dialog.open<T, unknown, Result>(type, { delayFocusTrap: false, ...config });
  }

  /** Resolves with the dialog's result when it has closed. */
  async open<T, Result = never>(
    component: Promise<ComponentType<T>>,
    config?: MatDialogConfig,
  ): Promise<Result | undefined> {
    const closed = (await this.prepare<T, Result>(component))(config).afterClosed();
    return new Promise((resolve) => closed.subscribe(resolve));
  }
}
