import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHans: Catalogue<typeof en> = {
  read: {
    needsMore: { other: '还差 {{count}} 面旗。' },
    tooMany: { other: '多了 {{count}} 面旗。' },
    satisfied: '旗子已插齐。',
    row: '第 {{row}} 行：{{cells}}。',
    run: '第 {{from}} 至 {{to}} 列是{{state}}',
    runBrief: '{{count}} 个{{state}}',
    none: {
      task: '没有可以双击或插旗的数字。',
      number: '没有数字挨着未插旗的格子。',
      covered: '没有未插旗的格子了。',
    },
    instead: {
      task: '按 N 找未完成的数字，再按 V 与其他数字比较。',
      number: '按 C 可以找未翻开的格子。',
    },
    task: { chord: '可以双击。', flag: '可以插旗。' },
    taskBrief: { chord: '双击。', flag: '插旗。' },
    notNumber: '只有翻开的数字才能比较。',
    noOverlap: '与其他数字没有共用的未翻开格。',
    overlap: { other: '{{way}}的 {{state}} 还差 {{needs}} 面旗，共用 {{count}} 格。' },
    overlapBrief: '{{way}}：差 {{needs}}，共用 {{count}}。',
    overlapTooMany: '{{way}}的 {{state}} 旗子过多，共用 {{count}} 格。',
    onlyHere: '这边独有：{{directions}}。',
    onlyThere: '那边独有：{{directions}}。',
  },
};
