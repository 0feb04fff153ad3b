import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { MatSelectModule } from '@angular/material/select';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { LANGUAGES, Language } from '../i18n/language';
import { Translator } from '../i18n/translator';
import { LanguageChoice } from './language-choice';
import { PointerKeyFields } from './pointer-key-fields';
import { CELL_SIZES, HOLD_TIMES, SKINS, Settings, THEMES, THUMBS } from './settings';
import { SettingsStore } from './settings-store';

const GROUPS = [
  {
    name: 'look',
    lists: ['skin', 'theme', 'cellSize'],
    switches: ['menusOnly', 'dimFinished', 'overview'],
  },
  {
    name: 'play',
    lists: [],
    switches: ['questionMarks', 'clickChords', 'markFlagsAround', 'resultDialog'],
  },
  { name: 'touch', lists: ['holdMs', 'thumb'], switches: ['tapChords', 'turnBoards'] },
  { name: 'speed', lists: [], switches: ['speedPanel', 'levelKeys', 'restartKey'] },
  { name: 'sound', lists: ['speech'], switches: ['sound', 'readingButtons'] },
] as const;

type List = (typeof GROUPS)[number]['lists'][number];
type Switch = (typeof GROUPS)[number]['switches'][number];

/** Each in its own language, so that it can be found from any other. */
const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};

/** Every change takes effect, and is saved, as it is made. */
@Component({
  selector: 'app-settings-dialog',
  imports: [MatButton, MatDialogModule, MatSelectModule, MatSlideToggle, PointerKeyFields],
  templateUrl: './settings-dialog.html',
  styles: `
    h3 {
      margin: 0 0 4px;
      color: var(--mat-sys-primary);
      font: var(--mat-sys-title-small);
    }

    [role='group'] + [role='group'] {
      margin-top: 18px;
    }

    .choices {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
      gap: 16px 12px;
      margin: 14px 0 8px;
    }

    mat-slide-toggle {
      display: block;
      padding: 6px 0;
    }

    mat-slide-toggle span {
      margin-left: 8px;
      display: block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsDialog {
  protected readonly t = inject(Translator).t;
  protected readonly settings = inject(SettingsStore);
  protected readonly language = inject(LanguageChoice);
  protected readonly languages = LANGUAGES.map((tag) => ({ tag, name: LANGUAGE_NAMES[tag] }));
  protected readonly isClassic = computed(() => this.settings.skin() === 'classic');
  /** Classic's tiles come in multiples of 16 and of 24 pixels. */
  private readonly cellSizes = computed(() =>
    CELL_SIZES.filter(
      (size) =>
        !this.isClassic() ||
        size % 16 === 0 ||
        size % 24 === 0 ||
        size === this.settings.cellSize(),
    ),
  );
  protected readonly options = computed((): Record<List, { value: unknown; text: string }[]> => {
    const { t } = this;
    return {
      skin: SKINS.map((value) => ({ value, text: t(`settings.skins.${value}`) })),
      theme: THEMES.map((value) => ({ value, text: t(`settings.themes.${value}`) })),
      cellSize: [
        { value: 'auto', text: t('settings.autoSize') },
        ...this.cellSizes().map((size) => ({ value: size, text: t('settings.pixels', { size }) })),
      ],
      holdMs: HOLD_TIMES.map((ms) => ({ value: ms, text: t('settings.milliseconds', { ms }) })),
      thumb: THUMBS.map((value) => ({ value, text: t(`settings.thumbs.${value}`) })),
      speech: [
        { value: 'full', text: t('settings.fullSpeech') },
        { value: 'brief', text: t('settings.briefSpeech') },
      ],
    };
  });
  protected readonly groups = computed(() =>
    GROUPS.map(({ name, lists, switches }) => ({
      name,
      lists,
      switches: switches.filter((each: Switch) => each !== 'menusOnly' || this.isClassic()),
    })),
  );

  /** Hears the option, not the select: picking the language that a link shows changes no value. */
  protected chooseLanguage(language: Settings['language'], change: { isUserInput: boolean }): void {
    if (change.isUserInput) this.language.choose(language);
  }

  protected change<Name extends List | Switch>(name: Name, value: Settings[Name]): void {
    this.settings.change({ [name]: value });
  }
}
