export const en = {
  daily: {
    streak: 'Streak',
    best: 'Best streak',
    days: { one: '{{count}} day', other: '{{count}} days' },
    next: 'New boards in',
    wait: '{{hours}} h {{minutes}} min',
    toDo: 'The same boards for everyone, and none needs a guess. Win any one for your streak.',
    done: 'Today is done, and counts for your streak.',
    past: 'A past day’s boards can be played, but they don’t count for your streak.',
    pastDate: 'It must be a real date up to today, written like {{today}}.',
    about: {
      beginner: '9 × 9, easy',
      intermediate: '16 × 16, difficulty varies',
      expert: '16 × 30, hard',
    },
    action: { play: 'Play', resume: 'Resume', again: 'Try again', view: 'View' },
    actionOn: '{{action}}: {{level}}',
    calendar: {
      earlier: 'Previous month',
      later: 'Next month',
      day: '{{day}}.',
      won: '{{level}} won.',
      tried: '{{level}} tried.',
      counts: 'Won on the day.',
    },
    key: { won: 'Won', tried: 'Tried', counts: 'Won on the day' },
  },
};
