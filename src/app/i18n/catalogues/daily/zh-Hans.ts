import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHans: Catalogue<typeof en> = {
  daily: {
    streak: '连胜',
    best: '最长连胜',
    days: { other: '{{count}} 天' },
    next: '距离新棋盘',
    wait: '{{hours}} 小时 {{minutes}} 分',
    toDo: '所有人的棋盘都一样，而且都不用猜。赢下任意一张即计入连胜。',
    done: '今天已完成，已计入连胜。',
    past: '往日的棋盘仍然可以玩，但现在开始的对局不计入连胜。',
    pastDate: '它必须是不晚于今天的真实日期，写法如 {{today}}。',
    about: {
      beginner: '9 × 9，简单',
      intermediate: '16 × 16，难度随机',
      expert: '16 × 30，困难',
    },
    action: {
      open: '打开',
      play: '开始',
      resume: '继续',
      again: '再试一次',
      view: '查看',
    },
    actionOn: '{{action}}：{{level}}',
    calendar: {
      earlier: '上个月',
      later: '下个月',
      day: '{{day}}。',
      won: '{{level}}已获胜。',
      tried: '{{level}}已尝试。',
      counts: '当天获胜。',
    },
    key: { won: '获胜', tried: '尝试过', counts: '当天获胜' },
  },
};
