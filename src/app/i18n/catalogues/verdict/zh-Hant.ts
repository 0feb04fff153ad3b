import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHant: Catalogue<typeof en> = {
  verdict: {
    title: {
      luck: '運氣不好',
      worseGuess: '運氣不好，但有更好的猜法',
      tangled: '局面太複雜，難以判斷',
      wrongFlag: '插錯旗後雙擊',
      avoidable: '本可避免',
      pattern: '本可避免：{{theme}}',
    },
    spokenTitle: '{{title}}。',
    theme: {
      'one-clue': '逐個看數字',
      '1-1': '1-1 定式',
      '1-2': '1-2 定式',
      '1-2-1': '1-2-1 定式',
      '1-2-2-1': '1-2-2-1 定式',
      reduction: '減去已知的雷',
      chain: '連鎖推理',
      count: '數剩餘雷數',
    },
    firstClick: '當時還沒有翻開任何格子，事先無從知道。',
    bestGuess: '當時只能猜。這一格的風險為 {{risk}}%，已是最低。',
    worseGuess: '當時只能猜。這一格的風險為 {{risk}}%，最安全的格子為 {{lowest}}%。',
    tangled: '沒有找到安全的格子。這一格的風險約為 {{risk}}%。',
    needless: '你冒了 {{risk}}% 的風險，而別處有一格確定安全。',
    needlessEstimate: '你冒了約 {{risk}}% 的風險，而別處有一格確定安全。',
    provableMine: '從數字可以推出這一格是雷。',
    flagAvoidable: '旗插錯了，雙擊便翻開了雷。本可避免：{{theme}}。',
    flagGuessed: '當時沒有安全的格子，這面旗只是猜測：雙擊的風險為 {{risk}}%。',
    showWhy: '看看為什麼',
    showSafest: '看最安全的格子',
    safest: '最安全的格子是{{cell}}，風險為 {{lowest}}%。',
    lesson: '學這一課',
    before: '最後一步之前的棋盤',
    done: '完成',
  },
};
