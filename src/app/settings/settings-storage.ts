import { Injectable, OnDestroy, inject } from '@angular/core';
import { filter, fromEvent, map } from 'rxjs';
import { LOGIC_LEVELS } from '../core/engine/levels';
import { MODES } from '../core/variants/mode-table';
import { StorageHealth, StorageProblem, problemWith } from '../platform/storage-health';
import { DEFAULT_SETTINGS, SETTINGS_VERSION, Settings, readSettings } from './settings';

const KEY = 'minesweeper.settings';
const DAMAGED_KEY = `${KEY}.damaged`;
const RETRY_MS = 2000;
const TAB_MODE_KEY = 'minesweeper.mode';
const TAB_LOGIC_KEY = 'minesweeper.logic';

/** Settings live in localStorage, because the first frame needs the theme and the language. */
@Injectable({ providedIn: 'root' })
export class SettingsStorage implements OnDestroy {
  private readonly health = inject(StorageHealth);
  private retry?: ReturnType<typeof setTimeout>;

  readonly changedElsewhere$ = fromEvent<StorageEvent>(window, 'storage').pipe(
    filter(({ key }) => key === KEY),
    map(() => this.read()),
  );

  read(): Settings {
    try {
      const { settings, problem } = parse(localStorage.getItem(KEY));
      if (problem) this.health.report(problem);
      // A tab keeps its own mode, or a reload after a change in another tab would switch its game.
      const mode = MODES.find((kept) => kept === sessionStorage.getItem(TAB_MODE_KEY));
      const logic = LOGIC_LEVELS.find((kept) => kept === sessionStorage.getItem(TAB_LOGIC_KEY));
      const own: Settings = mode ? { ...settings, mode, logic: logic ?? 'any' } : settings;
      keepForTab(own);
      return own;
    } catch (error) {
      this.health.reportError(error, 'settings', 'blocked');
      return DEFAULT_SETTINGS;
    }
  }

  /** Never writes over a later version's settings, and sets damaged ones aside first. */
  write(settings: Settings): void {
    clearTimeout(this.retry);
    keepForTab(settings);
    try {
      const text = localStorage.getItem(KEY);
      const { problem, stored } = parse(text);
      if (problem === 'newer') return;
      if (problem && text !== null) localStorage.setItem(DAMAGED_KEY, text);
      // A later release may have added keys without a new version.
      const kept = stored?.version === SETTINGS_VERSION ? stored : { version: SETTINGS_VERSION };
      localStorage.setItem(KEY, JSON.stringify({ ...kept, ...settings }));
      this.health.recover('settings');
    } catch (error) {
      this.health.reportError(error, 'settings', 'blocked');
      this.retry = setTimeout(() => this.write(settings), RETRY_MS);
    }
  }

  ngOnDestroy(): void {
    clearTimeout(this.retry);
  }
}

function keepForTab({ mode, logic }: Settings): void {
  try {
    sessionStorage.setItem(TAB_MODE_KEY, mode);
    sessionStorage.setItem(TAB_LOGIC_KEY, logic);
  } catch {
    // The tab then follows the shared setting, which costs nothing that is stored.
  }
}

interface Parsed {
  readonly settings: Settings;
  readonly problem?: StorageProblem;
  readonly stored?: { readonly version?: unknown } | null;
}

function parse(text: string | null): Parsed {
  if (text === null) return { settings: DEFAULT_SETTINGS };
  try {
    const stored = JSON.parse(text) as Parsed['stored'];
    const { settings, intact } = readSettings(stored);
    const problem = intact ? undefined : problemWith(stored, SETTINGS_VERSION);
    return { settings, problem, stored };
  } catch {
    return { settings: DEFAULT_SETTINGS, problem: 'damaged' };
  }
}
