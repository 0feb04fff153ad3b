import { LessonBoard } from './lesson';
import { LessonId } from './lesson-list';
import type { TextKey } from '../../../i18n/scopes';

/** A board to finish unaided, with nothing harder than its lesson has taught. */
const practice = (text: TextKey, drawing: readonly string[]): LessonBoard => ({
  drawing,
  steps: [{ goal: 'clear', text }],
  moral: 'lesson.cleared',
});

/** Every lesson's boards. The spec holds each step against a brute-force count. */
// prettier-ignore
export const COURSE: Readonly<Record<LessonId, readonly LessonBoard[]>> = {
  'one-clue': [
    {
      drawing: [
        '....*',
        '...*.',
        '.....',
        '.....',
        '.....',
      ],
      steps: [
        { goal: 'start', text: 'lessons.one-clue.start', cells: ['4,2'] },
        { goal: 'flag', text: 'lessons.one-clue.mine', clues: ['3,3'], cells: ['2,4'] },
        { goal: 'open', text: 'lessons.one-clue.safe', clues: ['3,4'], cells: ['2,5'] },
        { goal: 'open', text: 'lessons.one-clue.last', clues: ['2,3'], cells: ['1,4'] },
      ],
      moral: 'lessons.one-clue.won',
    },
    {
      drawing: [
        '0002*.',
        '0113*.',
        '01*...',
        '23....',
        '**.**.',
      ],
      steps: [
        { goal: 'flag', text: 'lessons.one-clue.two', clues: ['1,4'], cells: ['1,5', '2,5'] },
        { goal: 'flag', text: 'lessons.one-clue.corner', clues: ['2,2'], cells: ['3,3'] },
        { goal: 'open', text: 'lessons.one-clue.three', clues: ['2,4'], cells: ['3,4', '3,5'] },
      ],
      moral: 'lessons.one-clue.rules',
    },
    practice('lessons.one-clue.practice', [
      '**..**.',
      '22113..',
      '00001*.',
      '000012.',
      '000001*',
    ]),
  ],
  'flags-and-chords': [
    {
      drawing: [
        '01...*',
        '01*...',
        '011..*',
        '001...',
        '001*..',
      ],
      steps: [
        { goal: 'flag', text: 'lessons.flags-and-chords.flag', clues: ['3,2'], cells: ['2,3'] },
        { goal: 'chord', text: 'lessons.flags-and-chords.chord', clues: ['3,3'] },
        { goal: 'chord', text: 'lessons.flags-and-chords.again', clues: ['2,4'] },
      ],
      moral: 'lessons.flags-and-chords.quick',
    },
    {
      drawing: [
        '00000',
        '11100',
        '.*111',
        '..W.*',
        '*....',
      ],
      steps: [
        { goal: 'unflag', text: 'lessons.flags-and-chords.wrong', clues: ['2,3', '3,3'], cells: ['4,3'] },
        { goal: 'flag', text: 'lessons.flags-and-chords.mend', clues: ['2,3'], cells: ['3,2'] },
        { goal: 'chord', text: 'lessons.flags-and-chords.mended', clues: ['3,3'] },
      ],
      moral: 'lessons.flags-and-chords.trust',
    },
    practice('lessons.flags-and-chords.practice', [
      '...*10',
      '*21110',
      '*20000',
      '.33321',
      '.****.',
      '......',
    ]),
  ],
  '1-1': [
    {
      drawing: [
        '*....',
        '*..*.',
        '11111',
        '00000',
      ],
      steps: [
        { goal: 'open', text: 'lessons.1-1.edge', clues: ['3,1', '3,2'], cells: ['2,3'] },
        { goal: 'open', text: 'lessons.1-1.hole', clues: ['3,3', '2,3'], cells: ['1,2', '1,3', '1,4'] },
      ],
      moral: 'lessons.1-1.rule',
    },
    practice('lessons.1-1.upright', [
      '.100000',
      '*100011',
      '.10112F',
      '.102F31',
      '*102F31',
      '.1012F1',
    ]),
    practice('lessons.1-1.practice', [
      '.***..',
      '.*..*.',
      '111111',
      '000000',
      '000122',
      '0001FF',
    ]),
  ],
  '1-2': [
    {
      drawing: [
        '..*..*',
        '.*.**.',
        '112221',
        '000000',
      ],
      steps: [
        { goal: 'flag', text: 'lessons.1-2.mine', clues: ['3,2', '3,3'], cells: ['2,4'] },
        { goal: 'open', text: 'lessons.1-2.safe', clues: ['3,2', '3,3'], cells: ['2,1'] },
      ],
      moral: 'lessons.1-2.rule',
    },
    {
      drawing: [
        '110001.',
        'F20002*',
        'F30002*',
        'F31122.',
        '*..*.*.',
      ],
      steps: [
        { goal: 'flag', text: 'lessons.1-2.below', clues: ['4,4', '4,5'], cells: ['5,6'] },
        { goal: 'open', text: 'lessons.1-2.beyond', clues: ['4,4', '4,5'], cells: ['5,3'] },
        { goal: 'clear', text: 'lesson.rest' },
      ],
      moral: 'lesson.cleared',
    },
    practice('lessons.1-2.practice', [
      '..*.*.',
      'F3122.',
      'F3002*',
      'F4102*',
      'FF101.',
    ]),
  ],
  '1-2-1': [
    {
      drawing: [
        '.*...',
        '.*.*.',
        '11211',
        '00000',
      ],
      steps: [
        { goal: 'flag', text: 'lessons.1-2-1.mines', clues: ['3,2', '3,3', '3,4'], cells: ['2,2', '2,4'] },
        { goal: 'open', text: 'lessons.1-2-1.safe', clues: ['3,2', '3,3', '3,4'], cells: ['2,1', '2,3', '2,5'] },
      ],
      moral: 'lessons.1-2-1.rule',
    },
    {
      drawing: [
        '..*....*',
        '*..**..*',
        '11122111',
        '00000000',
      ],
      steps: [
        { goal: 'flag', text: 'lessons.1-2-1.longMines', clues: ['3,3', '3,4', '3,5', '3,6'], cells: ['2,4', '2,5'] },
        { goal: 'open', text: 'lessons.1-2-1.longSafe', clues: ['3,3', '3,6'], cells: ['2,2', '2,3', '2,6', '2,7'] },
      ],
      moral: 'lessons.1-2-1.longRule',
    },
    practice('lessons.1-2-1.upright', [
      '*..*.*',
      '3F312.',
      '2F201.',
      '11101*',
      '00002.',
      '00001*',
    ]),
    practice('lessons.1-2-1.practice', [
      '*..**..',
      '.**..*.',
      '12212F2',
      '0000111',
      '0000000',
    ]),
  ],
  reduction: [
    {
      drawing: [
        '..*..',
        '*..*.',
        '12221',
        '01*10',
        '01110',
      ],
      steps: [
        { goal: 'flag', text: 'lessons.reduction.known', clues: ['5,2'], cells: ['4,3'] },
        { goal: 'open', text: 'lessons.reduction.subtract', clues: ['3,1', '3,2'], cells: ['2,3'] },
      ],
      moral: 'lessons.reduction.rule',
    },
    {
      drawing: [
        '...*.',
        '.*.*.',
        '12321',
        '01F10',
        '01110',
      ],
      steps: [
        { goal: 'flag', text: 'lessons.reduction.hidden', clues: ['3,2', '3,3', '3,4'], cells: ['2,2', '2,4'] },
        { goal: 'open', text: 'lessons.reduction.safe', clues: ['3,2', '3,3', '3,4'], cells: ['2,1', '2,3', '2,5'] },
      ],
      moral: 'lessons.reduction.large',
    },
    practice('lessons.reduction.upright', [
      '.11F2F',
      '*22121',
      '.F2121',
      '.22F2F',
      '*22121',
      '.F1000',
    ]),
    practice('lessons.reduction.practice', [
      '*..**..',
      '12F43.*',
      '0112F32',
      '00012F1',
      '0000111',
    ]),
  ],
  chain: [
    {
      drawing: [
        '...*..',
        '.1111.',
        '*1001.',
        '.3112*',
        '**..*.',
      ],
      steps: [
        { goal: 'flag', text: 'lessons.chain.corner', clues: ['4,2', '3,2', '4,3'], cells: ['5,1'] },
        { goal: 'open', text: 'lessons.chain.ends', clues: ['4,2', '3,2', '4,3'], cells: ['2,1', '5,4'] },
      ],
      moral: 'lessons.chain.rule',
    },
    {
      drawing: [
        '.1112.',
        '*.1*.*',
        '*2113*',
        '.1001.',
        '.21111',
        '*.*1.*',
      ],
      steps: [
        { goal: 'open', text: 'lessons.chain.suppose', clues: ['1,2', '3,2', '4,2'], cells: ['1,1'] },
        { goal: 'open', text: 'lessons.chain.back', clues: ['4,2', '3,2', '1,2'], cells: ['5,1'] },
      ],
      moral: 'lessons.chain.method',
    },
    practice('lessons.chain.practice', [
      '0000000',
      '0001121',
      '1112F4F',
      '.*1.*.*',
      'F3112**',
      'F2001..',
    ]),
  ],
  count: [
    {
      drawing: [
        '..F20',
        'FFF20',
        '23210',
        '00000',
      ],
      steps: [{ goal: 'open', text: 'lessons.count.none', cells: ['1,1', '1,2'] }],
      moral: 'lessons.count.rule',
    },
    {
      drawing: [
        '00001F',
        '011122',
        '01F22F',
        '122F32',
        'F112*.',
        '1101..',
      ],
      steps: [
        { goal: 'open', text: 'lessons.count.last', clues: ['6,4'], cells: ['5,6', '6,6'] },
        { goal: 'clear', text: 'lesson.rest' },
      ],
      moral: 'lesson.cleared',
    },
    {
      drawing: [
        '00002F',
        '01112F',
        '12F122',
        '.*222F',
        '....*.',
      ],
      steps: [
        { goal: 'open', text: 'lessons.count.groups', clues: ['3,1', '4,4'], cells: ['5,1', '5,2', '5,6'] },
        { goal: 'clear', text: 'lesson.rest' },
      ],
      moral: 'lessons.count.method',
    },
    practice('lessons.count.practice', [
      '..11110',
      '.*22F10',
      '.4F2110',
      '*F31000',
      'FF20000',
      'F310000',
    ]),
  ],
  guess: [
    {
      drawing: [
        '.*.*.*',
        '114F41',
        '002F20',
        '122210',
        'F2F100',
      ],
      steps: [{ goal: 'find', text: 'lessons.guess.look' }],
      moral: 'lessons.guess.lookFirst',
    },
    {
      drawing: [
        '*..*.*',
        '.1..3.',
        '....*.',
      ],
      steps: [{ goal: 'guess', text: 'lessons.guess.compare', clues: ['2,2', '2,5'] }],
      moral: 'lessons.guess.compared',
    },
    {
      drawing: [
        '0012*.',
        '002F..',
        '003F..',
        '223FF*',
        'FF23F.',
      ],
      steps: [{ goal: 'guess', text: 'lessons.guess.away', clues: ['1,4'] }],
      moral: 'lessons.guess.corners',
    },
    {
      drawing: [
        '000000',
        '000011',
        '12122F',
        'F4F4F3',
        '*.F4F2',
      ],
      steps: [{ goal: 'guess', text: 'lessons.guess.toss', clues: ['4,2'] }],
      moral: 'lessons.guess.luck',
    },
  ],
};
