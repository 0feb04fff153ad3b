import type { en } from './en';

export const zhHans: typeof en = { replay: { title: 'replay' } };
