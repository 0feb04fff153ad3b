import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHans: Catalogue<typeof en> = {
  analyse: {
    title: '分析棋盘',
    viewRule:
      '{{rows}} × {{cols}} 的棋盘需要 {{count}} 个字符，每格一个：0 到 8，“H”表示未翻开，“F”表示旗子。',
    tools: '点按格子时的操作',
    why: '为什么？',
    whyTool: '询问一个未翻开的格子',
    askCovered: '这一格已经翻开。请询问未翻开的格子。',
    tip: {
      why: '点按未翻开的格子查看原因。要编辑，请在棋盘上方选一个数字。',
      paint: '点按格子来设置它。格子上的小字是有雷的百分比概率。',
    },
    field: {
      rows: '行数',
      cols: '列数',
      mines: '雷数',
    },
    range: '{{name}}必须是 {{min}} 到 {{max}} 的整数。',
    findings: '分析',
    safe: {
      other: '有 {{count}} 格是安全的。',
    },
    mines: {
      other: '有 {{count}} 格一定是雷。',
    },
    wrongFlags: {
      other: '有 {{count}} 面旗子插在安全的格子上。',
    },
    cleared: '没有可以翻开的格子了。',
    noneSafe: '没有一定安全的格子。',
    unchecked: '局面过于复杂，无法确定它是否可能出现。',
    ifPossible: '以下结论仅在它可能出现时成立。',
    noneFound: '没有找到安全的格子。',
    guess: '最佳猜测是{{cell}}，风险为 {{percent}}%。',
    fairGuess: '较好的猜测是{{cell}}，风险约为 {{percent}}%。',
    risk: '{{cell}}无法推出是否有雷，有雷的概率是 {{percent}}%。',
    roughRisk: '没有找到{{cell}}的推理，有雷的概率约为 {{percent}}%。',
    show: '指给我看',
    impossible: '这个局面不可能出现。',
    clue: '{{cell}}的 {{value}}',
    noRoom: {
      other: '{{clue}} 旁边只有 {{count}} 个未翻开的格子。',
    },
    clash: '这些数字互相矛盾：{{clues}}。',
    more: '以及棋盘上标出的另外 {{count}} 个',
    untraced: '没有任何布雷符合这些数字和总雷数，而局面过于复杂，无法指出错在哪里。可以试试撤销。',
    total: {
      'too-few': '总雷数是 {{mines}}，但这些数字至少需要 {{nearest}} 颗雷。',
      'too-many': '总雷数是 {{mines}}，但最多只放得下 {{nearest}} 颗雷。',
      between: '总雷数为 {{mines}} 时无法满足这些数字。最接近的可选雷数是 {{nearest}}。',
    },
    useTotal: '改为 {{count}}',
    done: {
      undo: '已撤销。',
      redo: '已重做。',
      clear: '棋盘已清空。',
    },
    keys: {
      title: '按键',
      number: '设置这一格的数字',
      flag: '插旗或拔旗',
      cover: '盖上这一格',
      apply: '使用所选的工具',
      why: '为什么？再按看下一步',
      undo: '撤销',
      redo: '重做',
      clear: '清空',
    },
    text: {
      label: '.mine 或 .board 文本格式的局面',
      placeholder: '粘贴到这里，或拖入文件',
      load: '载入',
      open: '打开文件…',
      copy: '复制为文本',
      drop: '放下局面',
      loaded: '局面已载入。',
      copied: '已复制。',
      notCopied: '浏览器未能复制。请从上面的文本框中复制。',
      refused: '未载入。',
    },
    refusal: {
      empty: '没有文本。',
      unreadable: '无法读取这个文件。',
      'no-header': '局面以一行宽、高和雷数开头，例如 30x16x99。',
      'board-head':
        '.board 局面需要“rows:”、“columns:”和“mines:”各一个数字，然后是 [view] 或 [real]。',
      several: '文本里不止一个局面，请一次给一个。',
      'too-long': '一个局面最多 {{limit}} 个字符。',
      'bad-size': '文本给出的宽是 {{cols}}，高是 {{rows}}。两者都必须是 1 到 {{limit}}。',
      'too-many-mines': '文本给出 {{mines}} 颗雷，但棋盘只放得下 {{limit}} 颗。',
      'row-count': '文本给出的高是 {{expected}}，但后面有 {{found}} 行。',
      'row-length': '第 {{row}} 行有 {{found}} 格，而不是 {{expected}} 格。',
      'bad-cell':
        '第 {{row}} 行有“{{mark}}”。请用 0 到 8 表示翻开的格子，H 表示未翻开（.board 文本用 U），F 表示旗子。',
    },
  },
};
