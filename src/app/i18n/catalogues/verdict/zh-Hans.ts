import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHans: Catalogue<typeof en> = {
  verdict: {
    title: {
      luck: '运气不好',
      worseGuess: '运气不好，但有更好的猜法',
      tangled: '局面太复杂，难以判断',
      wrongFlag: '插错旗后双击',
      avoidable: '本可避免',
      pattern: '本可避免：{{theme}}',
    },
    spokenTitle: '{{title}}。',
    theme: {
      'one-clue': '逐个看数字',
      '1-1': '1-1 定式',
      '1-2': '1-2 定式',
      '1-2-1': '1-2-1 定式',
      '1-2-2-1': '1-2-2-1 定式',
      reduction: '减去已知的雷',
      chain: '连锁推理',
      count: '数剩余雷数',
    },
    firstClick: '当时还没有翻开任何格子，事先无从知道。',
    bestGuess: '当时只能猜。这一格的风险为 {{risk}}%，已是最低。',
    worseGuess: '当时只能猜。这一格的风险为 {{risk}}%，最安全的格子为 {{lowest}}%。',
    tangled: '没有找到安全的格子。这一格的风险约为 {{risk}}%。',
    needless: '你冒了 {{risk}}% 的风险，而别处有一格确定安全。',
    needlessEstimate: '你冒了约 {{risk}}% 的风险，而别处有一格确定安全。',
    provableMine: '从数字可以推出这一格是雷。',
    flagAvoidable: '旗插错了，双击便翻开了雷。本可避免：{{theme}}。',
    flagGuessed: '当时没有安全的格子，这面旗只是猜测：双击的风险为 {{risk}}%。',
    showWhy: '看看为什么',
    showSafest: '看最安全的格子',
    safest: '最安全的格子是{{cell}}，风险为 {{lowest}}%。',
    lesson: '学这一课',
    before: '最后一步之前的棋盘',
    done: '完成',
  },
};
