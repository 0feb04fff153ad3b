import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { eventually, startApp } from '../../testing/app';
import { LanguageChoice } from './language-choice';
import { SettingsStore } from './settings-store';

const expectLanguage = (tag: string) =>
  eventually(() => expect(document.documentElement.lang).toBe(tag));

describe('LanguageChoice', () => {
  it('takes the browser’s language, then a link’s for that link only, then the player’s', async () => {
    jest.spyOn(navigator, 'languages', 'get').mockReturnValue(['zh-TW']);
    await startApp();
    await expectLanguage('zh-Hant');

    await TestBed.inject(Router).navigateByUrl('/play/expert?LANG=ZH-hans');
    await expectLanguage('zh-Hans');
    expect(TestBed.inject(SettingsStore).language()).toBe('auto');

    TestBed.inject(LanguageChoice).choose('en');
    await expectLanguage('en');
  });
});
