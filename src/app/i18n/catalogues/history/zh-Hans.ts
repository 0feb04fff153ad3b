import type { en } from './en';

export const zhHans: typeof en = { history: { title: 'history' } };
