import type { en } from './en';

export const zhHans: typeof en = {
  hints: {
    unopened: '还没有翻开任何格子，没有数字可供推理。',
    cleared: '所有安全的格子都已翻开。',
    safeExists: '有可以确定安全的格子。',
    flagIsWrong: '至少有一面旗子插错了。',
    noneSafe: '没有确定安全的格子，只能猜了。',
    noneFound: '这个局面太复杂，无法完全算清。没有找到安全的格子，但不代表一定没有。',

    lookIn: '看看第 {{row}} 至 {{row2}} 行、第 {{col}} 至 {{col2}} 列。',
    nudgeSingle: '找一个周围的雷都能确定的数字。',
    nudgeOverlap: '比较两个共用未翻开格子的数字。',
    nudgeChain: '假设某一格是雷，看看会推出什么。',
    nudgeTotal: '数一数还剩几颗雷。',
    checkFlags: '第 {{row}} 至 {{row2}} 行、第 {{col}} 至 {{col2}} 列有一面旗子插错了。',
    flagThere: '那里有一面旗子插错了。',
    guessIn: '可以在第 {{row}} 至 {{row2}} 行、第 {{col}} 至 {{col2}} 列里猜。',

    guess: '最好猜第 {{row}} 行第 {{col}} 列，它是雷的概率为 {{percent}}%。',
    guessEstimate: '可以猜第 {{row}} 行第 {{col}} 列，估计它是雷的概率约为 {{percent}}%。',
    guessFlagged: '你在这一格插了旗子，但它不一定是雷。',
    cellIsSafe: '第 {{row}} 行第 {{col}} 列是安全的。',
    cellIsMine: '第 {{row}} 行第 {{col}} 列是雷。',
    wrongFlag: '第 {{row}} 行第 {{col}} 列的旗子插错了：那一格是安全的。',

    allMines: {
      one: '第 {{row}} 行第 {{col}} 列的 {{value}} 周围只有一格未翻开，所以那一格是雷。',
      other: '第 {{row}} 行第 {{col}} 列的 {{value}} 周围只有 {{count}} 格未翻开，所以它们都是雷。',
    },
    bothMines: '第 {{row}} 行第 {{col}} 列的 {{value}} 周围只有两格未翻开，所以两格都是雷。',
    allMinesLeft: {
      one: '除去安全的格子，第 {{row}} 行第 {{col}} 列的 {{value}} 周围只剩 {{count}} 格，所以剩下的就是雷。',
      other:
        '除去安全的格子，第 {{row}} 行第 {{col}} 列的 {{value}} 周围只剩 {{count}} 格，所以剩下的就是雷。',
    },
    zero: '第 {{row}} 行第 {{col}} 列是空白格，周围没有雷，所以相邻的格子都安全。',
    satisfied: {
      one: '这样第 {{row}} 行第 {{col}} 列的 {{value}} 周围的雷已经找齐，其余未翻开的邻格都安全。',
      other:
        '这样第 {{row}} 行第 {{col}} 列的 {{value}} 周围的雷已经找齐，其余未翻开的邻格都安全。',
    },
    satisfiedLast: {
      one: '这样第 {{row}} 行第 {{col}} 列的 {{value}} 周围的雷已经找齐，剩下的那一格是安全的。',
      other: '这样第 {{row}} 行第 {{col}} 列的 {{value}} 周围的雷已经找齐，剩下的那一格是安全的。',
    },

    needsMore: {
      one: '第 {{row}} 行第 {{col}} 列的 {{value}} 周围已有 {{count}} 颗确定的雷，还差 {{needs}} 颗。',
      other:
        '第 {{row}} 行第 {{col}} 列的 {{value}} 周围已有 {{count}} 颗确定的雷，还差 {{needs}} 颗。',
    },
    leaveOutSafe: {
      one: '先排除第 {{row}} 行第 {{col}} 列的 {{value}} 周围 {{count}} 个安全的格子。',
      other: '先排除第 {{row}} 行第 {{col}} 列的 {{value}} 周围 {{count}} 个安全的格子。',
    },
    sharedAtMost: {
      one: '由第 {{row}} 行第 {{col}} 列的 {{value}} 可知，它与第 {{row2}} 行第 {{col2}} 列的 {{value2}} 共用的格子里最多有 {{count}} 颗雷。',
      other:
        '由第 {{row}} 行第 {{col}} 列的 {{value}} 可知，它与第 {{row2}} 行第 {{col2}} 列的 {{value2}} 共用的格子里最多有 {{count}} 颗雷。',
    },
    restMines: {
      one: '第 {{row}} 行第 {{col}} 列的 {{value}} 此外只剩 {{count}} 格未翻开，所以剩下的必定是雷。',
      other:
        '第 {{row}} 行第 {{col}} 列的 {{value}} 此外只剩 {{count}} 格未翻开，所以剩下的必定是雷。',
    },
    sharedExactly: {
      one: '它还需要共用的格子里有 {{count}} 颗雷。',
      other: '它还需要共用的格子里有 {{count}} 颗雷。',
    },
    sharedAtLeast: {
      one: '第 {{row}} 行第 {{col}} 列的 {{value}} 周围只有 {{count}} 个未翻开的格子不挨着第 {{row2}} 行第 {{col2}} 列的 {{value2}}，所以两者共用的格子里至少有 {{needs}} 颗雷。',
      other:
        '第 {{row}} 行第 {{col}} 列的 {{value}} 周围只有 {{count}} 个未翻开的格子不挨着第 {{row2}} 行第 {{col2}} 列的 {{value2}}，所以两者共用的格子里至少有 {{needs}} 颗雷。',
    },
    sharedAll: {
      one: '第 {{row}} 行第 {{col}} 列的 {{value}} 的雷无论在哪一格，都同时挨着第 {{row2}} 行第 {{col2}} 列的 {{value2}}。',
      other:
        '第 {{row}} 行第 {{col}} 列的 {{value}} 的雷无论在哪一格，都同时挨着第 {{row2}} 行第 {{col2}} 列的 {{value2}}。',
    },
    restSafe: {
      one: '这样第 {{row}} 行第 {{col}} 列的 {{value}} 的雷就够了，所以它周围其余 {{count}} 格是安全的。',
      other:
        '这样第 {{row}} 行第 {{col}} 列的 {{value}} 的雷就够了，所以它周围其余 {{count}} 格是安全的。',
    },

    knownMine: '由附近的数字可知，第 {{row}} 行第 {{col}} 列是雷。',
    knownTwoMines:
      '由附近的数字可知，第 {{row}} 行第 {{col}} 列和第 {{row2}} 行第 {{col2}} 列是雷。',
    knownThreeMines:
      '由附近的数字可知，第 {{row}} 行第 {{col}} 列、第 {{row2}} 行第 {{col2}} 列和第 {{row3}} 行第 {{col3}} 列是雷。',
    knownMines: '由附近的数字可以确定这一带的 {{count}} 颗雷。',
    knownSafe: {
      one: '由附近的数字可知，第 {{row}} 行第 {{col}} 列是安全的。',
      other: '由附近的数字可知，第 {{row}} 行第 {{col}} 列等 {{count}} 格是安全的。',
    },

    supposeMine: '假设第 {{row}} 行第 {{col}} 列是雷。',
    supposeSafe: '假设第 {{row}} 行第 {{col}} 列是安全的。',
    thenSafe: '那么第 {{row}} 行第 {{col}} 列的 {{value}} 的雷就齐了，其余邻格都安全。',
    thenMines: '那么第 {{row}} 行第 {{col}} 列的 {{value}} 剩下的邻格都必须是雷。',
    thenOverlap:
      '那么比较第 {{row}} 行第 {{col}} 列的 {{value}} 和第 {{row2}} 行第 {{col2}} 列的 {{value2}}，就能确定它们不共用的格子。',
    moreLinks: '照这样一个数字接一个数字，再推 {{count}} 步。',
    tooMany: '可是这样一来，第 {{row}} 行第 {{col}} 列的 {{value}} 周围的雷就太多了。',
    tooFew: '可是这样一来，第 {{row}} 行第 {{col}} 列的 {{value}} 周围的雷就不够了。',
    clash:
      '可是这样一来，第 {{row2}} 行第 {{col2}} 列的 {{value2}} 需要在共用的格子里放的雷，就超过了第 {{row}} 行第 {{col}} 列的 {{value}} 所允许的数量。',
    casesSafe:
      '试遍第 {{row}} 行第 {{col}} 列的 {{value}} 及与它相连的 {{count}} 个数字周围所有的布雷方式，这一格都不是雷。',
    casesMine:
      '试遍第 {{row}} 行第 {{col}} 列的 {{value}} 及与它相连的 {{count}} 个数字周围所有的布雷方式，这一格都是雷。',

    total: {
      one: '全盘共有 {{count}} 颗雷。',
      other: '全盘共有 {{count}} 颗雷。',
    },
    totalPlaced: {
      one: '全盘 {{count}} 颗雷的位置都能由数字确定，所以其余未翻开的格子都安全。',
      other: '全盘 {{count}} 颗雷的位置都能由数字确定，所以其余未翻开的格子都安全。',
    },
    totalLeft: '全盘 {{total}} 颗雷中，有 {{placed}} 颗能由数字确定，还剩 {{count}} 颗。',
    totalUsedByOne: {
      one: '这 {{count}} 颗雷必定在第 {{row}} 行第 {{col}} 列的 {{value}} 周围，别处不会再有雷。',
      other: '这 {{count}} 颗雷必定在第 {{row}} 行第 {{col}} 列的 {{value}} 周围，别处不会再有雷。',
    },
    totalUsedByTwo: {
      one: '这 {{count}} 颗雷必定在第 {{row}} 行第 {{col}} 列的 {{value}} 和第 {{row2}} 行第 {{col2}} 列的 {{value2}} 周围，别处不会再有雷。',
      other:
        '这 {{count}} 颗雷必定在第 {{row}} 行第 {{col}} 列的 {{value}} 和第 {{row2}} 行第 {{col2}} 列的 {{value2}} 周围，别处不会再有雷。',
    },
    totalUsedByMany: {
      one: '这 {{count}} 颗雷必定在第 {{row}} 行第 {{col}} 列的 {{value}} 和另外 {{others}} 个数字周围，别处不会再有雷。',
      other:
        '这 {{count}} 颗雷必定在第 {{row}} 行第 {{col}} 列的 {{value}} 和另外 {{others}} 个数字周围，别处不会再有雷。',
    },
    totalTooMany: {
      one: '那么 {{count}} 颗雷就不够满足所有数字了。',
      other: '那么 {{count}} 颗雷就不够满足所有数字了。',
    },
    totalTooFew: '那么按照数字，盘上就放不下这么多雷了。',
    totalMismatch: '那么任何满足数字的布雷方式，总数都对不上。',

    pattern: '从第 {{row}} 行第 {{col}} 列到第 {{row2}} 行第 {{col2}} 列的数字构成 {{name}} 定式。',
    patternReduced:
      '减去已确定的雷之后，从第 {{row}} 行第 {{col}} 列到第 {{row2}} 行第 {{col2}} 列的数字构成 {{name}} 定式。',
    pair: '这就是 {{name}} 定式。',
    pairReduced: '减去已确定的雷之后，这就是 {{name}} 定式。',
    ruleOf121: '在这个定式里，雷总是正对着两个 1。',
    ruleOf1221: '在这个定式里，雷总是正对着两个 2。',
  },
};
