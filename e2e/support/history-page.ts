import { Locator, Page, expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { putRows, storedRows } from './storage';
import { omit } from 'es-toolkit';
import type { GameSummary } from '../../src/app/core/records/schema';

type Store = Parameters<typeof storedRows>[1];

const STORES = ['summaries', 'logs', 'saves'] as const;

/** The history as a player meets it. */
export class HistoryPage {
  readonly list: Locator;
  readonly rows: Locator;
  readonly statistics: Locator;
  readonly undo: Locator;
  readonly notice: Locator;

  constructor(readonly page: Page) {
    this.list = page.getByRole('grid', { name: 'Games' });
    this.rows = page.getByRole('grid').getByRole('row');
    this.statistics = page.getByRole('region', { name: 'Statistics' });
    this.undo = page.getByRole('button', { name: 'Undo' });
    this.notice = page.locator('app-transfer-notice');
  }

  async open(query = ''): Promise<void> {
    await this.page.goto(`/history${query}`);
    await this.page.locator('app-history-view[aria-busy=false]').waitFor();
  }

  async openWith(rows: Partial<Record<Store, readonly object[]>>, query = ''): Promise<void> {
    await this.open();
    for (const store of STORES) await putRows(this.page, store, rows[store] ?? []);
    await this.open(query);
  }

  /** Without what the page adds to each game in its own time, as it judges them. */
  async stored(): Promise<Record<Store, object[]>> {
    const [summaries, logs, saves] = await Promise.all(
      STORES.map((store) => storedRows(this.page, store)),
    );
    const asPlayed = (summaries as GameSummary[]).map((row) => omit(row, ['guesses', 'judgedBy']));
    return { summaries: asPlayed, logs, saves };
  }

  /** From 1, in the whole list. */
  row(place: number): Locator {
    return this.page.locator(`[aria-rowindex="${place}"]`);
  }

  bin(place: number): Locator {
    return this.row(place).getByRole('button', { name: /^Delete/ });
  }

  async expectCount(count: number): Promise<void> {
    await expect(this.list).toHaveAttribute('aria-rowcount', String(count));
  }

  async filter(name: string, choice: string): Promise<void> {
    await this.page.getByRole('combobox', { name }).selectOption({ label: choice });
  }

  async save(item: string): Promise<{ name: string; buffer: Buffer }> {
    const downloading = this.page.waitForEvent('download');
    await this.page.getByRole('button', { name: 'Backup', exact: true }).click();
    await this.page.getByRole('menuitem', { name: item }).click();
    const download = await downloading;
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }

  async import(content: string | Buffer, name = 'backup.json'): Promise<void> {
    const file = { name, mimeType: 'application/json', buffer: Buffer.from(content) };
    await this.page.locator('input[type=file]').setInputFiles(file);
  }
}
