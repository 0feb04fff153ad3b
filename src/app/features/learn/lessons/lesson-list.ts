import type { Theme } from '../../../core/solver/puzzles/themes';

export const LESSON_IDS = [
  'one-clue',
  'flags-and-chords',
  '1-1',
  '1-2',
  '1-2-1',
  'reduction',
  'chain',
  'count',
  'guess',
] as const;
export type LessonId = (typeof LESSON_IDS)[number];

export function isLessonId(id: string): id is LessonId {
  return (LESSON_IDS as readonly string[]).includes(id);
}

/** Returns undefined after the last lesson. */
export function lessonAfter(id: LessonId): LessonId | undefined {
  return LESSON_IDS.at(LESSON_IDS.indexOf(id) + 1);
}

/** The theme of the puzzles that practise a lesson. Guessing has none, so its puzzles are mixed. */
export function drillOf(id: LessonId): Theme | undefined {
  if (id === 'guess') return undefined;
  return id === 'flags-and-chords' ? 'one-clue' : id;
}
