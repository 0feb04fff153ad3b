export const en = { replay: { title: 'replay' } };
