import { DebugElement } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { By } from '@angular/platform-browser';
import { Router } from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { omit } from 'es-toolkit';
import { canOpen } from '../app/core/engine/cell';
import { Game } from '../app/core/engine/game';
import { CellMove } from '../app/core/engine/move';
import { HubPage } from '../app/features/learn/hub/hub-page';
import { Question } from '../app/features/learn/train/question/question';
import { Quiz } from '../app/features/learn/train/question/quiz';
import { trainRoutes } from '../app/features/learn/train/train.routes';
import { GameStore } from '../app/game';
import { FinishedGames } from '../app/storage/finished-games';
import { Fakes, eventually, startApp } from './app';
import { winOf } from './stored-rows';

const routes = [
  { path: 'train', children: trainRoutes },
  { path: 'learn', component: HubPage },
];

/** A visit to the training pages. Starting another is a reload. */
export class Trainee {
  private constructor(
    readonly clock: Fakes['clock'],
    readonly workers: Fakes['workers'],
    private readonly harness: RouterTestingHarness,
  ) {}

  static async start(atMs = 0): Promise<Trainee> {
    const { clock, workers } = await startApp({ routes });
    clock.ms = atMs;
    return new Trainee(clock, workers, await RouterTestingHarness.create());
  }

  static async at(address: string, atMs = 0): Promise<Trainee> {
    const trainee = await Trainee.start(atMs);
    await trainee.goTo(address);
    return trainee;
  }

  get page(): HTMLElement {
    return this.harness.fixture.nativeElement as HTMLElement;
  }

  get address(): string {
    return TestBed.inject(Router).url;
  }

  get verdict(): string | undefined {
    this.harness.detectChanges();
    return this.page.querySelector<HTMLElement>('[data-testid=answer]')?.dataset['answer'];
  }

  get store(): GameStore {
    return this.view.injector.get(GameStore);
  }

  private get view(): DebugElement {
    return this.harness.fixture.debugElement.query(By.css('app-question'));
  }

  async goTo(address: string): Promise<void> {
    await TestBed.inject(Router).navigateByUrl(address);
  }

  /** Waits for a question that has no answer yet. */
  async question(): Promise<Question> {
    await eventually(() => {
      this.harness.detectChanges();
      expect(this.view.injector.get(Quiz).answer()).toBeUndefined();
      expect(this.store.phase()).toBe('live');
    });
    const question = this.view.injector.get(Quiz).question();
    if (!question) throw new Error('No question is asked');
    return question;
  }

  play(kind: CellMove['kind'], cell: number): void {
    this.store.play({ kind, cell }, this.clock.now());
  }

  /** A wrong answer is a lucky guess, where there is one. */
  async answer(how: 'right' | 'wrong', afterMs = 0): Promise<Question> {
    const question = await this.question();
    const { cells, safe, layout, target } = question;
    const unproven = [...cells.keys()].filter((at) => canOpen(cells[at]) && !safe.includes(at));
    this.clock.ms += afterMs;
    const wrong = unproven.find((at) => !layout[at]) ?? unproven[0];
    this.play('open', how === 'right' ? target : wrong);
    return question;
  }

  async press(label: string): Promise<void> {
    await eventually(() => {
      this.harness.detectChanges();
      const buttons = [...this.page.querySelectorAll('button')];
      const button = buttons.find(({ textContent }) => textContent.trim() === label);
      if (!button) throw new Error(`No button says ${label}`);
      button.click();
    });
  }

  sees(text: string): Promise<void> {
    return eventually(() => expect(this.page.textContent.replace(/\s+/g, ' ')).toContain(text));
  }
}

/** Stores the games as lost a minute apart, the first of them last. */
export async function storeLosses(...games: Game[]): Promise<void> {
  for (const [index, game] of games.entries()) {
    const { rows, cols, mines } = game.rules;
    const endedAt = Date.UTC(2026, 11, 20, 12) - index * 60_000;
    const summary = omit(winOf(game.id, 1000, { rows, cols, mines, endedAt }), ['leaderboard']);
    const lost = { ...summary, result: 'lost', unranked: 'custom' } as const;
    await TestBed.inject(FinishedGames).finish(lost, { ...game, path: [] });
  }
}
