import type { Catalogue } from '../../catalogue';
import type { en } from './en';

export const zhHant: Catalogue<typeof en> = {
  learn: {
    title: '學習',
    heading: '邊玩邊學',
    invitation: '在真正的棋盤上學幾堂短課，從第一次點擊學到如何猜得好。這裡不會踩到地雷。',
    allDone: '所有課程都學完了。多做練習題，把學到的變成速度。',
    start: '開始第一課',
    nextLesson: '下一課：{{name}}',
    mixedDrill: '做綜合練習',
    lessons: '課程',
    doneCount: '已完成 {{done}} / {{all}}',
    done: '已完成',
  },
  lessons: {
    'one-clue': {
      name: '單個數字',
      about: '數字告訴你什麼。新手從這裡開始。',
    },
    'flags-and-chords': {
      name: '插旗與雙擊',
      about: '一下翻開好幾格。',
    },
    '1-1': {
      name: '1-1 定式',
      about: '兩個數字共用一顆地雷。',
    },
    '1-2': {
      name: '1-2 定式',
      about: '一邊是地雷，另一邊安全。',
    },
    '1-2-1': {
      name: '1-2-1 與 1-2-2-1',
      about: '一眼看穿一整排。',
    },
    reduction: {
      name: '減去已知的地雷',
      about: '找出藏在大數字裡的定式。',
    },
    chain: {
      name: '連鎖推理',
      about: '把三個或更多數字連起來看。',
    },
    count: {
      name: '數地雷',
      about: '剩餘地雷數也是線索。',
    },
    guess: {
      name: '猜得更好',
      about: '沒有把握時，選風險最小的。',
    },
  },
};
