import { inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { Result } from '../../../../core/result';
import { THEMES, Theme } from '../../../../core/solver/puzzles/themes';
import { LinkProblem, Query, readQuery } from '../../../../links/read-link';

/** Without a theme, a rush goes through them all. */
export function readRushTheme(query: Query): Result<Theme | undefined, LinkProblem> {
  return readQuery(query, (parts) =>
    parts.has('theme') ? parts.choice('theme', THEMES) : undefined,
  );
}

export function injectRushTheme(): Theme | undefined {
  const link = readRushTheme(inject(ActivatedRoute).snapshot.queryParams);
  return 'value' in link ? link.value : undefined;
}
