import { MatMenuHarness } from '@angular/material/menu/testing';
import { render, startApp } from '../../testing/app';
import { MenuBar } from './menu-bar';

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
});
