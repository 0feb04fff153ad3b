import { Locator, expect } from '@playwright/test';
import { GamePage } from './game-page';

export type Place = [row: number, col: number];

/** The first "row 2, column 3" in a text. */
export function placeIn(text: string): Place {
  const [, row, col] = /row (\d+), column (\d+)/i.exec(text) ?? [];
  if (!row) throw new Error(`No place is named in “${text}”.`);
  return [Number(row), Number(col)];
}

/** A pupil who knows no board, and does what the task and its hints say. */
export class LessonPage {
  readonly task: Locator;
  readonly remark: Locator;
  readonly proof: Locator;
  readonly drill: Locator;

  constructor(private readonly game: GamePage) {
    this.task = game.page.getByTestId('task');
    this.remark = game.page.getByTestId('remark');
    this.proof = game.page.getByTestId('proof');
    this.drill = game.page.getByRole('link', { name: /^Practise with/ });
  }

  async finish(): Promise<void> {
    await this.finishBoard();
    while (!(await this.drill.isVisible())) {
      await this.game.button('Continue').click();
      await this.task.waitFor();
      await this.finishBoard();
    }
    await expect(this.task).toHaveText('Lesson complete!');
  }

  async finishBoard(): Promise<void> {
    const wayOn = this.game.button('Continue').or(this.drill);
    while (!(await wayOn.isVisible())) {
      await this.doTask(await this.task.innerText());
      await this.game.painted();
    }
  }

  private async doTask(task: string): Promise<void> {
    const named = (note: string): Locator =>
      this.game.page.getByRole('gridcell', { name: new RegExp(`, ${note}$`) });
    if (task.startsWith('Open the marked')) return named('start here').click();
    if (task.startsWith('Chord')) return named('clue').click({ modifiers: ['Shift'] });
    await this.game.page.locator('[role=gridcell][tabindex="0"]').press('h');
    if (task.startsWith('Choose')) {
      await expect(this.remark).toContainText('No cell is safer');
      return this.game.cell(...placeIn(await this.remark.innerText())).click();
    }
    // Where the first hint only says where to look, the second gives the cell.
    await this.game.page.keyboard.press('h');
    const claim = await this.proof.locator('.claim').innerText();
    await this.game.cell(...placeIn(claim)).click({
      button: claim.endsWith('is a mine.') || claim.startsWith('The flag') ? 'right' : 'left',
    });
  }
}
