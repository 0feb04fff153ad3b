import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHant: Catalogue<typeof en> = {
  analyse: {
    title: '分析棋盤',
    viewRule:
      '{{rows}} × {{cols}} 的棋盤需要 {{count}} 個字元，每格一個：0 到 8，「H」表示未翻開，「F」表示旗子。',
    tools: '點按格子時的操作',
    why: '為什麼？',
    whyTool: '詢問一個未翻開的格子',
    askCovered: '這一格已經翻開。請詢問未翻開的格子。',
    tip: {
      why: '點按未翻開的格子查看原因。要編輯，請在棋盤上方選一個數字。',
      paint: '點按格子來設定它。格子上的小字是有雷的百分比機率。',
    },
    field: {
      rows: '列數',
      cols: '欄數',
      mines: '雷數',
    },
    range: '{{name}}必須是 {{min}} 到 {{max}} 的整數。',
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
    cleared: '沒有可以翻開的格子了。',
    noneSafe: '沒有一定安全的格子。',
    unchecked: '局面過於複雜，無法確定它是否可能出現。',
    ifPossible: '以下結論僅在它可能出現時成立。',
    noneFound: '沒有找到安全的格子。',
    guess: '最佳猜測是{{cell}}，風險為 {{percent}}%。',
    fairGuess: '較好的猜測是{{cell}}，風險約為 {{percent}}%。',
    risk: '{{cell}}無法推出是否有雷，有雷的機率是 {{percent}}%。',
    roughRisk: '沒有找到{{cell}}的推理，有雷的機率約為 {{percent}}%。',
    show: '指給我看',
    impossible: '這個局面不可能出現。',
    clue: '{{cell}}的 {{value}}',
    noRoom: {
      other: '{{clue}} 旁邊只有 {{count}} 個未翻開的格子。',
    },
    clash: '這些數字互相矛盾：{{clues}}。',
    more: '以及棋盤上標出的另外 {{count}} 個',
    untraced: '沒有任何布雷符合這些數字和總雷數，而局面過於複雜，無法指出錯在哪裡。可以試試復原。',
    total: {
      'too-few': '總雷數是 {{mines}}，但這些數字至少需要 {{nearest}} 顆雷。',
      'too-many': '總雷數是 {{mines}}，但最多只放得下 {{nearest}} 顆雷。',
      between: '總雷數為 {{mines}} 時無法滿足這些數字。最接近的可選雷數是 {{nearest}}。',
    },
    useTotal: '改為 {{count}}',
    done: {
      undo: '已復原。',
      redo: '已重做。',
      clear: '棋盤已清空。',
    },
    keys: {
      title: '按鍵',
      number: '設定這一格的數字',
      flag: '插旗或拔旗',
      cover: '蓋上這一格',
      apply: '使用所選的工具',
      why: '為什麼？再按看下一步',
      undo: '復原',
      redo: '重做',
      clear: '清空',
    },
    text: {
      label: '.mine 或 .board 文字格式的局面',
      placeholder: '貼到這裡，或拖入檔案',
      load: '載入',
      open: '開啟檔案…',
      copy: '複製為文字',
      drop: '放下局面',
      loaded: '局面已載入。',
      copied: '已複製。',
      notCopied: '瀏覽器未能複製。請從上面的文字框中複製。',
      refused: '未載入。',
    },
    refusal: {
      empty: '沒有文字。',
      unreadable: '無法讀取這個檔案。',
      'no-header': '局面以一行寬、高和雷數開頭，例如 30x16x99。',
      'board-head':
        '.board 局面需要「rows:」、「columns:」和「mines:」各一個數字，然後是 [view] 或 [real]。',
      several: '文字裡不止一個局面，請一次給一個。',
      'too-long': '一個局面最多 {{limit}} 個字元。',
      'bad-size': '文字給出的寬是 {{cols}}，高是 {{rows}}。兩者都必須是 1 到 {{limit}}。',
      'too-many-mines': '文字給出 {{mines}} 顆雷，但棋盤只放得下 {{limit}} 顆。',
      'row-count': '文字給出的高是 {{expected}}，但後面有 {{found}} 列。',
      'row-length': '第 {{row}} 列有 {{found}} 格，而不是 {{expected}} 格。',
      'bad-cell':
        '第 {{row}} 列有「{{mark}}」。請用 0 到 8 表示翻開的格子，H 表示未翻開（.board 文字用 U），F 表示旗子。',
    },
  },
};
