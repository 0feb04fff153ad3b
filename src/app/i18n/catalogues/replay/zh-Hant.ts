import type { en } from './en';

export const zhHant: typeof en = { replay: { title: 'replay' } };
