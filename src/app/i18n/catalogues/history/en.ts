export const en = { history: { title: 'history' } };
