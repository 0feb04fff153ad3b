import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHant: Catalogue<typeof en> = {
  daily: {
    streak: '連勝',
    best: '最長連勝',
    days: { other: '{{count}} 天' },
    next: '距離新棋盤',
    wait: '{{hours}} 小時 {{minutes}} 分',
    toDo: '所有人的棋盤都一樣，而且都不用猜。贏下任何一張就計入連勝。',
    done: '今天已完成，已計入連勝。',
    past: '過去的棋盤仍然可以玩，但現在開始的對局不計入連勝。',
    pastDate: '它必須是不晚於今天的真實日期，寫法如 {{today}}。',
    about: {
      beginner: '9 × 9，簡單',
      intermediate: '16 × 16，難度隨機',
      expert: '16 × 30，困難',
    },
    action: {
      open: '開啟',
      play: '開始',
      resume: '繼續',
      again: '再試一次',
      view: '查看',
    },
    actionOn: '{{action}}：{{level}}',
    calendar: {
      earlier: '上個月',
      later: '下個月',
      day: '{{day}}。',
      won: '{{level}}已獲勝。',
      tried: '{{level}}已嘗試。',
      counts: '當天獲勝。',
    },
    key: { won: '獲勝', tried: '嘗試過', counts: '當天獲勝' },
  },
};
