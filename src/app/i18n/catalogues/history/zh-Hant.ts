import type { en } from './en';

export const zhHant: typeof en = { history: { title: 'history' } };
