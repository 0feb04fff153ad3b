import { InjectionToken, InputSignal, Type } from '@angular/core';
import { GameFeature } from '../../game';
import type { GameResult } from '../records/result-saver';

/** A page's own part of the result. It may show nothing for a game that isn't its concern. */
export interface ResultSection {
  readonly result: InputSignal<GameResult>;
}

/** Runs in an injection context, so that it can load the section's texts too. */
export type LoadSection = () => Promise<Type<ResultSection>>;

export const RESULT_SECTIONS = new InjectionToken<readonly LoadSection[]>('RESULT_SECTIONS');

/** Adds a section of the page's own to the result. */
export function withResultSection(load: LoadSection): GameFeature {
  return [{ provide: RESULT_SECTIONS, useValue: load, multi: true }];
}
