export const en = {
  read: {
    needsMore: { one: 'Needs {{count}} more flag.', other: 'Needs {{count}} more flags.' },
    tooMany: { one: 'Has {{count}} flag too many.', other: 'Has {{count}} flags too many.' },
    satisfied: 'Has all its flags.',
    row: 'Row {{row}}: {{cells}}.',
    run: '{{state}}, columns {{from}} to {{to}}',
    runBrief: '{{state}}, {{count}} times',
    none: {
      task: 'Nothing to chord or flag.',
      number: 'No number touches an unflagged covered cell.',
      covered: 'No unflagged covered cell is left.',
    },
    instead: {
      task: 'N finds an unfinished number, and V compares it with others.',
      number: 'C finds any covered cell.',
    },
    task: { chord: 'Can chord.', flag: 'Can flag.' },
    taskBrief: { chord: 'Chord.', flag: 'Flag.' },
    notNumber: 'Only an open number can be compared.',
    noOverlap: 'Shares no covered cell with another number.',
    overlap: {
      one: 'The {{state}}, {{way}}, needs {{needs}} and shares {{count}} cell.',
      other: 'The {{state}}, {{way}}, needs {{needs}} and shares {{count}} cells.',
    },
    overlapBrief: '{{way}}: needs {{needs}}, shares {{count}}.',
    overlapTooMany: 'The {{state}}, {{way}}, has too many flags and shares {{count}}.',
    onlyHere: 'Only here: {{directions}}.',
    onlyThere: 'Only there: {{directions}}.',
  },
};
