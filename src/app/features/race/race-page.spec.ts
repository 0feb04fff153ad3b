import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { Router, RouterOutlet, UrlSerializer } from '@angular/router';
import { IDBFactory } from 'fake-indexeddb';
import { Blob as NodeBlob } from 'node:buffer';
import { firstValueFrom } from 'rxjs';
import { Fakes, eventually, render, startApp } from '../../../testing/app';
import { DrawnMove, gameOf, open, picture } from '../../../testing/boards';
import { challengeOf, dataOf } from '../../../testing/challenges';
import { CurrentGame, GameStore } from '../../game';
import { PlayNavigator } from '../../links/play-navigator';
import { ForgivingUrlSerializer } from '../../shell/forgiving-url-serializer';
import { Backups } from '../../storage/backup/backups';
import { GameHistory } from '../../storage/game-history';
import { SavedGames } from '../../storage/saved-games';
import { raceRoutes } from './race.routes';

// jsdom's own can't be read.
Object.assign(globalThis, { Blob: NodeBlob });

@Component({
  imports: [RouterOutlet],
  template: '<router-outlet />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class Window {}

/** Four lone numbers, which Ada opens a second apart. */
const ADA = challengeOf(gameOf(['.*.*.*.'], open(0, 2), open(0, 0), open(0, 4), open(0, 6)));
const LINK = `/race#${dataOf(ADA)}`;

let fakes: Fakes;
const store = (): GameStore => TestBed.inject(CurrentGame).store()!;
const text = (selector: string): string | undefined =>
  document.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim();
const shows = (selector: string, words: string): Promise<void> =>
  eventually(() => expect(text(selector)).toContain(words));
const isReady = (): Promise<void> => eventually(() => expect(store().game()).toBeDefined());
const history = () => firstValueFrom(TestBed.inject(GameHistory).all());

async function visit(address: string): Promise<void> {
  fakes = await startApp({
    routes: [{ path: 'race', children: raceRoutes() }],
    providers: [{ provide: UrlSerializer, useClass: ForgivingUrlSerializer }],
  });
  await render(Window);
  await TestBed.inject(Router).navigateByUrl(address);
}

async function race(address = LINK): Promise<void> {
  await visit(address);
  await isReady();
}

function click(at: number, move: DrawnMove): void {
  fakes.clock.ms = at;
  store().play(move(ADA.game.rules), at);
}

describe('a race', () => {
  it('says whom to beat, what helped them, and that the board needs a guess', async () => {
    const moves = [{ kind: 'hint', at: 0 } as const, ...ADA.game.moves];
    const about = { name: '\u202e<i>{{time}}\n', attempt: 3, isPractice: true };
    await race(`/RACE/#${dataOf(challengeOf({ ...ADA.game, moves }, about))}`);
    await shows('[data-testid=rival]', 'To beat: <i>{{time}} 3.000 s');
    await shows(
      '.briefing',
      'This board needs a guess. It was their attempt 3. They had seen the mines. They had hints.',
    );
  });

  it('starts at the rival’s cell, and moves their bar with the game’s clock', async () => {
    await race();
    click(0, open(0, 1));
    expect(picture(store().position()!)).toEqual(['..2....']);
    fakes.clock.ms = 2100;
    await shows('li + li .count', '3 / 4');
    await shows('app-race-bar [role=status]', 'Ada has passed 75%.');
    expect(text('li .count')).toBe('1 / 4');
  });

  it('ends with both times and where the lead changed, and is stored without a place', async () => {
    await race();
    [0, 1500, 1700, 2500].forEach((at, index) => click(at, open(0, [2, 0, 4, 6][index])));
    await shows('.verdict', 'You beat Ada by 0.500 s.');
    expect([text('dd.own'), text('dd.rival')]).toEqual(['2.500 s', '3.000 s']);
    expect(text('app-race-result .story')).toContain('You took the lead at 1.7 s.');
    await eventually(async () => expect(await history()).toHaveLength(1));
    const [summary] = await history();
    expect(summary).toMatchObject({ unranked: 'race', rival: { name: 'Ada', timeMs: 3000 } });
    expect(summary.leaderboard).toBeUndefined();
  });

  it('counts a try that is lost or given up, through a reload and a backup', async () => {
    await race();
    click(0, open(0, 2));
    store().restart();
    await shows('.try', 'Attempt 2');
    click(0, open(0, 2));
    click(500, open(0, 1));
    await shows('.verdict', 'Ada wins this race. Attempt 2.');
    store().retry();
    expect(store().game()?.origin.known).toBe('race');
    await eventually(async () => expect(await history()).toHaveLength(2));
    const exported = await TestBed.inject(Backups).export();
    if (!('value' in exported && exported.value.file)) throw new Error('No backup was made.');

    globalThis.indexedDB = new IDBFactory();
    await visit('/race');
    await TestBed.inject(Backups).import(exported.value.file);
    await race();
    await shows('.try', 'Attempt 3');
    expect((await history()).map(({ rival }) => rival?.name)).toEqual(['Ada', 'Ada']);
  });

  it('resumes from the list of unfinished games, as the same try', async () => {
    await race();
    click(0, open(0, 2));
    await TestBed.inject(Router).navigateByUrl('/race');
    await eventually(async () => expect(await TestBed.inject(SavedGames).list()).toHaveLength(1));
    await visit('/race');
    TestBed.inject(PlayNavigator).resume((await TestBed.inject(SavedGames).list())[0]);
    await shows('[data-testid=rival]', 'Ada');
    expect(store().phase()).toBe('paused');
    expect(text('.try')).toBeUndefined();
    await eventually(() => expect(TestBed.inject(Router).url).toBe(LINK));
  });

  it.each([
    ['cut short', LINK.slice(0, -3)],
    ['damaged', LINK.toLowerCase()],
    ['newer version', LINK.replace('#1', '#3')],
    ['at most 32,000 characters', '/race#1zzz'],
    ['no challenge', '/race#%'],
    ['no challenge', '/race?rival=unknown'],
  ])('deals no board for a link that is wrong: %s', async (cause, address) => {
    await visit(address);
    await shows('[role=alert]', cause);
    expect(document.querySelector('[role=grid]')).toBeNull();
  });
});
