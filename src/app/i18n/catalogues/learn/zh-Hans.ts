import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHans: Catalogue<typeof en> = {
  learn: {
    title: '学习',
    heading: '边玩边学',
    invitation: '在真正的棋盘上学几节短课，从第一次点击学到如何猜得好。这里不会踩雷。',
    allDone: '所有课程都学完了。多做练习题，把学到的变成速度。',
    start: '开始第一课',
    nextLesson: '下一课：{{name}}',
    mixedDrill: '做综合练习',
    lessons: '课程',
    doneCount: '已完成 {{done}} / {{all}}',
    done: '已完成',
  },
  lessons: {
    'one-clue': {
      name: '单个数字',
      about: '数字告诉你什么。新手从这里开始。',
    },
    'flags-and-chords': {
      name: '插旗与双击',
      about: '一下翻开好几格。',
    },
    '1-1': {
      name: '1-1 定式',
      about: '两个数字共用一颗雷。',
    },
    '1-2': {
      name: '1-2 定式',
      about: '一边是雷，另一边安全。',
    },
    '1-2-1': {
      name: '1-2-1 与 1-2-2-1',
      about: '一眼看穿一整排。',
    },
    reduction: {
      name: '减去已知的雷',
      about: '找出藏在大数字里的定式。',
    },
    chain: {
      name: '连锁推理',
      about: '把三个或更多数字连起来看。',
    },
    count: {
      name: '数雷',
      about: '剩余雷数也是线索。',
    },
    guess: {
      name: '猜得更好',
      about: '没有把握时，选风险最小的。',
    },
  },
};
