import { Injector } from '@angular/core';
import { Router } from '@angular/router';
import { delay } from 'es-toolkit';
import { CurrentGame } from '../../game';
import { Translator } from '../../i18n/translator';
import { addressOfAnalysis } from '../../links/analysis-address';
import { Clock } from '../../platform/clock';
import { SavedGames } from '../../storage/saved-games';
import { savedGameOf } from '../saving/saved-game';

/** Storage that is blocked never answers. The write then stays queued, and the player is warned. */
const STORAGE_PATIENCE_MS = 2000;

/** Takes the game's position to the analysis board, which for an unfinished game is a hint. */
export async function toAnalysis(injector: Injector): Promise<void> {
  const [store, clock] = [injector.get(CurrentGame).store(), injector.get(Clock)];
  const [saves, router] = [injector.get(SavedGames), injector.get(Router)];
  const id = store?.gameId();
  // A page that fails to load has given no hint.
  const page = router.config.find(({ path }) => path === 'analyse');
  await Promise.all([page?.loadComponent?.(), injector.get(Translator).load('analyse')]);
  // A paused board is hidden, and so is its position.
  if (store?.phase() !== 'live' || store.gameId() !== id) return;
  const isPlaying = store.status() === 'playing';
  if (isPlaying) {
    store.noteHint();
    store.pause(clock.now());
  }
  const game = store.game();
  if (!game) return;
  if (isPlaying) {
    const saving = saves.save(savedGameOf(game, store.view(), clock));
    await Promise.race([saving, delay(STORAGE_PATIENCE_MS)]);
    // The player may have moved on during the wait.
    if (store.game() !== game) return;
  }
  const { path, query } = addressOfAnalysis(game.position);
  await router.navigate([path], { queryParams: query });
}
