import { Location } from '@angular/common';
import { Signal, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, NavigationSkipped, NavigationStart, Router } from '@angular/router';
import { pick } from 'es-toolkit';
import { addressOfAnalysis } from '../../links/analysis-address';
import { LinkProblem } from '../../links/read-link';
import { Clock } from '../../platform/clock';
import { PositionEditor, isSameDraft } from './position-editor';
import { readDraftLink } from './read-position-link';

/** Safari throws after 100 rewrites of the address in 30 s, so past half that they wait for a rest. */
const RATE = { writes: 50, perMs: 30_000, restMs: 1000 };

/**
 * Opens the position in the address, and rewrites the address in place after each edit, so that
 * Back leaves the page. Returns what is wrong with the link, if anything.
 */
export function followAddress(): Signal<LinkProblem | undefined> {
  const [router, location] = [inject(Router), inject(Location)];
  const [editor, clock] = [inject(PositionEditor), inject(Clock)];
  const problem = signal<LinkProblem | undefined>(undefined);
  let written = editor.draft();
  let writeTimes: number[] = [];

  function read(): void {
    const link = readDraftLink(router.parseUrl(location.path()).queryParams);
    problem.set('error' in link ? link.error : undefined);
    // No link holds the picture.
    const shown = { ...editor.draft(), picture: undefined };
    if ('value' in link && !isSameDraft(link.value, shown)) editor.open(link.value);
    written = editor.draft();
  }

  function write(): void {
    if (written === editor.draft()) return;
    written = editor.draft();
    writeTimes.push(clock.now());
    const { path, query } = addressOfAnalysis(written.view);
    const language = pick(router.parseUrl(location.path()).queryParams, ['lang']);
    const url = router.createUrlTree([path], {
      queryParams: { ...query, total: written.total, ...language },
    });
    // Not through the router, where it would cancel a navigation to a page that is still loading.
    location.replaceState(router.serializeUrl(url), '', location.getState());
  }

  effect((onCleanup) => {
    editor.draft();
    writeTimes = writeTimes.filter((time) => clock.now() - time < RATE.perMs);
    if (writeTimes.length < RATE.writes) return untracked(write);
    const rest = setTimeout(write, RATE.restMs);
    onCleanup(() => clearTimeout(rest));
  });
  router.events.pipe(takeUntilDestroyed()).subscribe((event) => {
    if (event instanceof NavigationEnd || event instanceof NavigationSkipped) read();
    if (!(event instanceof NavigationStart)) return;
    // After Back the address is already another page's.
    if (event.navigationTrigger === 'imperative') write();
    else written = editor.draft();
  });
  return problem;
}
