import { HarnessLoader } from '@angular/cdk/testing';
import { ChangeDetectionStrategy, Component, Type } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { MatDialog } from '@angular/material/dialog';
import { firstValueFrom } from 'rxjs';
import { render } from './app';

@Component({ template: '', changeDetection: ChangeDetectionStrategy.OnPush })
class EmptyPage {}

interface OpenedDialog {
  readonly page: HarnessLoader;
  readonly result: Promise<unknown>;
}

export async function openDialog(component: Type<unknown>, data?: unknown): Promise<OpenedDialog> {
  const { page } = await render(EmptyPage);
  const closed$ = TestBed.inject(MatDialog).open(component, { data }).afterClosed();
  return { page, result: firstValueFrom(closed$, { defaultValue: undefined }) };
}

let lastX = 0;

/** Nothing is laid out here, so each click gets a place of its own, or two would be a double one. */
export async function clickButton(
  page: HarnessLoader,
  text: string,
  x = (lastX += 100),
): Promise<void> {
  await (await page.getHarness(MatButtonHarness.with({ text }))).click(x, 0);
}

export function textsOf(selector: string): string[] {
  return Array.from(document.querySelectorAll(selector), ({ textContent }) => textContent.trim());
}
