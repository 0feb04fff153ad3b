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

export async function clickButton(page: HarnessLoader, text: string): Promise<void> {
  await (await page.getHarness(MatButtonHarness.with({ text }))).click();
}

export function textsOf(selector: string): string[] {
  return Array.from(document.querySelectorAll(selector), ({ textContent }) => textContent.trim());
}
