export const en = {
  learn: {
    title: 'Learn',
    heading: 'Learn by playing',
    invitation:
      'Short lessons on real boards, from your first click to guessing well. Nothing here can explode.',
    allDone: 'You have finished every lesson. Puzzles turn what you know into speed.',
    start: 'Start the first lesson',
    nextLesson: 'Next lesson: {{name}}',
    mixedDrill: 'Practise with mixed puzzles',
    lessons: 'Lessons',
    doneCount: '{{done}} of {{all}} done',
    done: 'Done',
  },
  lessons: {
    'one-clue': {
      name: 'One clue',
      about: 'What a number tells you. Start here if you are new.',
    },
    'flags-and-chords': {
      name: 'Flags and chords',
      about: 'Open several cells with one press.',
    },
    '1-1': {
      name: 'The 1-1 pattern',
      about: 'Two numbers that share one mine.',
    },
    '1-2': {
      name: 'The 1-2 pattern',
      about: 'A mine on one side, a safe cell on the other.',
    },
    '1-2-1': {
      name: '1-2-1 and 1-2-2-1',
      about: 'Read a whole wall at a glance.',
    },
    reduction: {
      name: 'Subtracting mines',
      about: 'Find the patterns hidden in big numbers.',
    },
    chain: {
      name: 'Chains',
      about: 'Follow three or more numbers at once.',
    },
    count: {
      name: 'Counting mines',
      about: 'The counter is a clue too.',
    },
    guess: {
      name: 'Guessing well',
      about: 'When nothing is certain, take the least risk.',
    },
  },
};
