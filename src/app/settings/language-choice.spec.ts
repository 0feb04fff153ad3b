import { Location } from '@angular/common';
import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { eventually, startApp } from '../../testing/app';
import { languageFor } from '../i18n/language';
import { LanguageChoice } from './language-choice';
import { SettingsStore } from './settings-store';

const expectLanguage = (tag: string) =>
  eventually(() => expect(document.documentElement.lang).toBe(tag));

describe('LanguageChoice', () => {
  beforeEach(() => jest.spyOn(navigator, 'languages', 'get').mockReturnValue(['fr', 'zh-TW']));

  it('takes the browser’s language', async () => {
    await startApp();
    await expectLanguage('zh-Hant');
  });

  it('keeps a link’s language in later addresses, unsaved, until the player chooses', async () => {
    await startApp({ address: '/play/expert?LANG=ZH-hans' });
    await expectLanguage('zh-Hans');
    await TestBed.inject(Router).navigateByUrl('/race?a=1#Data');
    expect(TestBed.inject(Location).path(true)).toBe('/race?a=1&lang=zh-Hans#Data');
    expect(TestBed.inject(SettingsStore).language()).toBe('auto');

    TestBed.inject(LanguageChoice).choose('en');
    await expectLanguage('en');
    expect(TestBed.inject(Location).path(true)).toBe('/race?a=1#Data');
  });

  it.each([
    ['zh', 'zh-Hans'],
    ['zh-CN', 'zh-Hans'],
    ['zh_tw', 'zh-Hant'],
    ['zh-Hans-HK', 'zh-Hans'],
    ['en-GB', 'en'],
    ['english', undefined],
    ['fr', undefined],
  ])('reads the tag %s as %s', (tag, language) => {
    expect(languageFor(tag)).toBe(language);
  });
});
