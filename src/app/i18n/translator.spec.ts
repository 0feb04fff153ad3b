import { computed } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { startApp } from '../../testing/app';
import { formatSeconds, wholePercent, wholeSeconds } from './format';
import { preferredLanguage } from './language';
import { Translator } from './translator';

describe('Translator', () => {
  let translator: Translator;

  beforeEach(async () => {
    await startApp();
    TestBed.tick();
    translator = TestBed.inject(Translator);
  });

  it('chooses the plural form', () => {
    const texts = [0, 1, 2].map((count) => translator.t('say.seconds', { count }));
    expect(texts).toEqual(['0 seconds.', '1 second.', '2 seconds.']);
  });

  it('leaves a player’s text as it is', () => {
    const text = translator.t('link.wrong', { name: 'seed', value: '{{value}} $& {{app}}' });
    expect(text).toBe('The link gives “{{value}} $& {{app}}” for seed.');
  });

  it('switches every loaded scope together, once all have arrived', async () => {
    const texts = computed(() => [translator.t('app'), translator.t('leaderboard.title')]);
    const switching = translator.use('zh-Hans');
    expect(texts()).toEqual(['Minesweeper', 'Hero leaderboard']);
    await switching;
    expect([...texts(), document.documentElement.lang]).toEqual(['扫雷', '扫雷英雄榜', 'zh-Hans']);
  });

  it('ends on the last language asked for, though an earlier one arrives later', async () => {
    await Promise.all([translator.use('zh-Hant'), translator.use('en')]);
    expect(translator.language()).toBe('en');
  });
});

describe('preferredLanguage', () => {
  it.each([
    [[], 'en'],
    [['fr', 'de'], 'en'],
    [['en-GB', 'zh-CN'], 'en'],
    [['ja', 'zh', 'en'], 'zh-Hans'],
    [['zh-SG'], 'zh-Hans'],
    [['zh-Hans-HK'], 'zh-Hans'],
    [['zh-tw'], 'zh-Hant'],
    [['zh-HK'], 'zh-Hant'],
    [['zh-Hant-CN'], 'zh-Hant'],
    [['yue'], 'zh-Hant'],
  ])('takes %j as %s', (tags, language) => {
    expect(preferredLanguage(tags)).toBe(language);
  });
});

describe('figures', () => {
  it('never round a time up', () => {
    expect([wholeSeconds(12_999), formatSeconds(12_999)]).toEqual([12, '12.999']);
  });

  it('keep 0 and 100 percent for certainties', () => {
    expect([0, 0.0001, 1 / 3, 0.9999, 1].map(wholePercent)).toEqual([0, 1, 33, 99, 100]);
  });
});
