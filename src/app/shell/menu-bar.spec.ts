import { TestBed } from '@angular/core/testing';
import { MatMenuHarness } from '@angular/material/menu/testing';
import { Router } from '@angular/router';
import { render, startApp } from '../../testing/app';
import { BOARD_F, open } from '../../testing/boards';
import { textsOf } from '../../testing/dialogs';
import { TestGame, drawn } from '../../testing/test-game';
import { LEVELS } from '../core/engine/levels';
import { GameSource } from '../core/variants/source-table';
import { MenuBar } from './menu-bar';

const gameMenu = async () => (await render(MenuBar)).page.getHarness(MatMenuHarness);

describe('MenuBar', () => {
  it.each([
    ['en', 'Game Help', 'New|Beginner|Intermediate|Expert|Custom…|Hero leaderboard…|Exit'],
    ['zh-Hans', '游戏 帮助', '开局|初级|中级|高级|自定义…|扫雷英雄榜…|退出'],
  ] as const)('has the classic entries in %s', async (language, titles, entries) => {
    await startApp({ language });
    const menus = await (await render(MenuBar)).page.getAllHarnesses(MatMenuHarness);
    expect(await Promise.all(menus.map((menu) => menu.getTriggerText()))).toEqual(
      titles.split(' '),
    );
    await menus[0].open();
    const items = await menus[0].getItems();
    expect(await Promise.all(items.map((item) => item.getText()))).toEqual(entries.split('|'));
  });

  it.each<[string[], GameSource]>([
    [['Expert'], { kind: 'level', spec: LEVELS.expert }],
    [['Custom…'], drawn(BOARD_F)],
    [[], { kind: 'daily', spec: LEVELS.intermediate, date: '2026-12-25' }],
  ])('ticks %j', async (ticked, link) => {
    await TestGame.open(link);
    await (await gameMenu()).open();
    expect(textsOf('[role=menuitemradio][aria-checked=true]')).toEqual(ticked);
  });

  it.each([
    ['New', '/', 'ready'],
    ['Expert', '/', 'ready'],
    ['Beginner', '/play/beginner', 'playing'],
    ['Exit', '/exit', 'playing'],
  ])('takes %s in an Expert game to %s, with the game %s', async (text, url, status) => {
    const game = await TestGame.open({ kind: 'level', spec: LEVELS.expert }, open(0, 0));
    await (await gameMenu()).clickItem({ text });
    expect([TestBed.inject(Router).url, game.store.status()]).toEqual([url, status]);
  });
});
