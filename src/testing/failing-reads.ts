import { TestBed } from '@angular/core/testing';
import { Database } from '../app/storage/database';

/** Makes every read fail, until the returned function is called. */
export function failReads(): () => void {
  const attempt = jest.spyOn(TestBed.inject(Database), 'attempt').mockResolvedValue(undefined);
  return () => attempt.mockRestore();
}
