import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHant: Catalogue<typeof en> = {
  read: {
    needsMore: { other: '還差 {{count}} 面旗。' },
    tooMany: { other: '多了 {{count}} 面旗。' },
    satisfied: '旗子已插齊。',
    row: '第 {{row}} 列：{{cells}}。',
    run: '第 {{from}} 至 {{to}} 欄是{{state}}',
    runBrief: '{{count}} 個{{state}}',
    none: {
      task: '沒有可以雙擊或插旗的數字。',
      number: '沒有數字挨著未插旗的格子。',
      covered: '沒有未插旗的格子了。',
    },
    instead: {
      task: '按 N 找未完成的數字，再按 V 與其他數字比較。',
      number: '按 C 可以找未翻開的格子。',
    },
    task: { chord: '可以雙擊。', flag: '可以插旗。' },
    taskBrief: { chord: '雙擊。', flag: '插旗。' },
    notNumber: '只有翻開的數字才能比較。',
    noOverlap: '與其他數字沒有共用的未翻開格。',
    overlap: { other: '{{way}}的 {{state}} 還差 {{needs}} 面旗，共用 {{count}} 格。' },
    overlapBrief: '{{way}}：差 {{needs}}，共用 {{count}}。',
    overlapTooMany: '{{way}}的 {{state}} 旗子過多，共用 {{count}} 格。',
    onlyHere: '這邊獨有：{{directions}}。',
    onlyThere: '那邊獨有：{{directions}}。',
  },
};
