import { Locator, Page, expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { Game } from '../../src/app/core/engine/game';
import { writeRawvf } from '../../src/app/core/formats/programs/write-rawvf';

export interface NamedFile {
  readonly name: string;
  readonly mimeType: string;
  readonly buffer: Buffer;
}

export function namedFile(name: string, content: string | ArrayLike<number>): NamedFile {
  const buffer =
    typeof content === 'string' ? Buffer.from(content) : Buffer.from(Uint8Array.from(content));
  return { name, mimeType: 'application/octet-stream', buffer };
}

/** What the replay pages add to a `GamePage`. */
export class ReplayPage {
  readonly lead: Locator;
  readonly verdict: Locator;
  readonly proof: Locator;
  readonly move: Locator;
  readonly scrubber: Locator;
  readonly fileNames: Locator;
  readonly alerts: Locator;

  constructor(private readonly page: Page) {
    this.lead = page.getByTestId('lead');
    this.verdict = page.getByTestId('verdict');
    this.proof = page.getByTestId('proof');
    this.move = page.locator('app-move-card');
    this.scrubber = page.getByRole('slider');
    this.fileNames = page.locator('app-file-table [role=gridcell].file');
    this.alerts = page.getByRole('alert');
  }

  async pick(...files: NamedFile[]): Promise<void> {
    await this.page.locator('input[type=file]').setInputFiles(files);
  }

  /** Opens a game as a file, and waits for its review. */
  async watch(game: Game, query = ''): Promise<void> {
    await this.page.goto(`/replay${query}`);
    await this.pick(namedFile('game.rawvf', writeRawvf({ game, path: [] })));
    await expect(this.lead).toBeVisible();
  }

  async save(button: string): Promise<NamedFile> {
    const saving = this.page.waitForEvent('download');
    await this.page.getByRole('button', { name: button }).click();
    const download = await saving;
    return namedFile(download.suggestedFilename(), await readFile(await download.path()));
  }
}
