import type { en } from './en';

export const zhHant: typeof en = {
  hints: {
    unopened: '還沒有翻開任何格子，沒有數字可供推理。',
    cleared: '所有安全的格子都已翻開。',
    safeExists: '有可以確定安全的格子。',
    flagIsWrong: '至少有一支旗子插錯了。',
    noneSafe: '沒有確定安全的格子，只能用猜的。',
    noneFound: '這個局面太複雜，無法完全算清。沒有找到安全的格子，但不代表一定沒有。',

    lookIn: '看看第 {{row}} 至 {{row2}} 列、第 {{col}} 至 {{col2}} 欄。',
    nudgeSingle: '找一個周圍地雷都能確定的數字。',
    nudgeOverlap: '比較兩個共用未翻開格子的數字。',
    nudgeChain: '假設某一格是地雷，看看會推出什麼。',
    nudgeTotal: '數一數還剩幾顆地雷。',
    checkFlags: '第 {{row}} 至 {{row2}} 列、第 {{col}} 至 {{col2}} 欄有一支旗子插錯了。',
    flagThere: '那裡有一支旗子插錯了。',
    guessIn: '可以在第 {{row}} 至 {{row2}} 列、第 {{col}} 至 {{col2}} 欄裡猜。',

    guess: '最好猜第 {{row}} 列第 {{col}} 欄，它是地雷的機率為 {{percent}}%。',
    guessEstimate: '可以猜第 {{row}} 列第 {{col}} 欄，估計它是地雷的機率約為 {{percent}}%。',
    guessFlagged: '你在這一格插了旗子，但它不一定是地雷。',
    cellIsSafe: '第 {{row}} 列第 {{col}} 欄是安全的。',
    cellIsMine: '第 {{row}} 列第 {{col}} 欄是地雷。',
    wrongFlag: '第 {{row}} 列第 {{col}} 欄的旗子插錯了：那一格是安全的。',

    allMines: {
      one: '第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍只有一格未翻開，所以那一格是地雷。',
      other:
        '第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍只有 {{count}} 格未翻開，所以它們都是地雷。',
    },
    bothMines: '第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍只有兩格未翻開，所以兩格都是地雷。',
    allMinesLeft: {
      one: '扣掉安全的格子，第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍只剩 {{count}} 格，所以剩下的就是地雷。',
      other:
        '扣掉安全的格子，第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍只剩 {{count}} 格，所以剩下的就是地雷。',
    },
    zero: '第 {{row}} 列第 {{col}} 欄是空白格，周圍沒有地雷，所以相鄰的格子都安全。',
    satisfied: {
      one: '這樣第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍的地雷已經找齊，其餘未翻開的鄰格都安全。',
      other:
        '這樣第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍的地雷已經找齊，其餘未翻開的鄰格都安全。',
    },
    satisfiedLast: {
      one: '這樣第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍的地雷已經找齊，剩下的那一格是安全的。',
      other:
        '這樣第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍的地雷已經找齊，剩下的那一格是安全的。',
    },

    needsMore: {
      one: '第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍已有 {{count}} 顆確定的地雷，還差 {{needs}} 顆。',
      other:
        '第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍已有 {{count}} 顆確定的地雷，還差 {{needs}} 顆。',
    },
    leaveOutSafe: {
      one: '先排除第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍 {{count}} 個安全的格子。',
      other: '先排除第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍 {{count}} 個安全的格子。',
    },
    sharedAtMost: {
      one: '由第 {{row}} 列第 {{col}} 欄的 {{value}} 可知，它與第 {{row2}} 列第 {{col2}} 欄的 {{value2}} 共用的格子裡最多有 {{count}} 顆地雷。',
      other:
        '由第 {{row}} 列第 {{col}} 欄的 {{value}} 可知，它與第 {{row2}} 列第 {{col2}} 欄的 {{value2}} 共用的格子裡最多有 {{count}} 顆地雷。',
    },
    restMines: {
      one: '第 {{row}} 列第 {{col}} 欄的 {{value}} 此外只剩 {{count}} 格未翻開，所以剩下的必定是地雷。',
      other:
        '第 {{row}} 列第 {{col}} 欄的 {{value}} 此外只剩 {{count}} 格未翻開，所以剩下的必定是地雷。',
    },
    sharedExactly: {
      one: '它還需要共用的格子裡有 {{count}} 顆地雷。',
      other: '它還需要共用的格子裡有 {{count}} 顆地雷。',
    },
    sharedAtLeast: {
      one: '第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍只有 {{count}} 個未翻開的格子不與第 {{row2}} 列第 {{col2}} 欄的 {{value2}} 相鄰，所以兩者共用的格子裡至少有 {{needs}} 顆地雷。',
      other:
        '第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍只有 {{count}} 個未翻開的格子不與第 {{row2}} 列第 {{col2}} 欄的 {{value2}} 相鄰，所以兩者共用的格子裡至少有 {{needs}} 顆地雷。',
    },
    sharedAll: {
      one: '第 {{row}} 列第 {{col}} 欄的 {{value}} 的地雷無論在哪一格，都同時與第 {{row2}} 列第 {{col2}} 欄的 {{value2}} 相鄰。',
      other:
        '第 {{row}} 列第 {{col}} 欄的 {{value}} 的地雷無論在哪一格，都同時與第 {{row2}} 列第 {{col2}} 欄的 {{value2}} 相鄰。',
    },
    restSafe: {
      one: '這樣第 {{row}} 列第 {{col}} 欄的 {{value}} 的地雷就夠了，所以它周圍其餘 {{count}} 格是安全的。',
      other:
        '這樣第 {{row}} 列第 {{col}} 欄的 {{value}} 的地雷就夠了，所以它周圍其餘 {{count}} 格是安全的。',
    },

    knownMine: '由附近的數字可知，第 {{row}} 列第 {{col}} 欄是地雷。',
    knownTwoMines:
      '由附近的數字可知，第 {{row}} 列第 {{col}} 欄和第 {{row2}} 列第 {{col2}} 欄是地雷。',
    knownThreeMines:
      '由附近的數字可知，第 {{row}} 列第 {{col}} 欄、第 {{row2}} 列第 {{col2}} 欄和第 {{row3}} 列第 {{col3}} 欄是地雷。',
    knownMines: '由附近的數字可以確定這一帶的 {{count}} 顆地雷。',
    knownSafe: {
      one: '由附近的數字可知，第 {{row}} 列第 {{col}} 欄是安全的。',
      other: '由附近的數字可知，第 {{row}} 列第 {{col}} 欄等 {{count}} 格是安全的。',
    },

    supposeMine: '假設第 {{row}} 列第 {{col}} 欄是地雷。',
    supposeSafe: '假設第 {{row}} 列第 {{col}} 欄是安全的。',
    thenSafe: '那麼第 {{row}} 列第 {{col}} 欄的 {{value}} 的地雷就齊了，其餘鄰格都安全。',
    thenMines: '那麼第 {{row}} 列第 {{col}} 欄的 {{value}} 剩下的鄰格都必須是地雷。',
    thenOverlap:
      '那麼比較第 {{row}} 列第 {{col}} 欄的 {{value}} 和第 {{row2}} 列第 {{col2}} 欄的 {{value2}}，就能確定它們不共用的格子。',
    moreLinks: '照這樣一個數字接一個數字，再推 {{count}} 步。',
    tooMany: '可是這樣一來，第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍的地雷就太多了。',
    tooFew: '可是這樣一來，第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍的地雷就不夠了。',
    clash:
      '可是這樣一來，第 {{row2}} 列第 {{col2}} 欄的 {{value2}} 需要在共用的格子裡放的地雷，就超過了第 {{row}} 列第 {{col}} 欄的 {{value}} 所允許的數量。',
    casesSafe:
      '試遍第 {{row}} 列第 {{col}} 欄的 {{value}} 及與它相連的 {{count}} 個數字周圍所有的地雷排法，這一格都不是地雷。',
    casesMine:
      '試遍第 {{row}} 列第 {{col}} 欄的 {{value}} 及與它相連的 {{count}} 個數字周圍所有的地雷排法，這一格都是地雷。',

    total: {
      one: '整個盤面共有 {{count}} 顆地雷。',
      other: '整個盤面共有 {{count}} 顆地雷。',
    },
    totalPlaced: {
      one: '全部 {{count}} 顆地雷的位置都能由數字確定，所以其餘未翻開的格子都安全。',
      other: '全部 {{count}} 顆地雷的位置都能由數字確定，所以其餘未翻開的格子都安全。',
    },
    totalLeft: '全部 {{total}} 顆地雷中，有 {{placed}} 顆能由數字確定，還剩 {{count}} 顆。',
    totalUsedByOne: {
      one: '這 {{count}} 顆地雷必定在第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍，別處不會再有地雷。',
      other:
        '這 {{count}} 顆地雷必定在第 {{row}} 列第 {{col}} 欄的 {{value}} 周圍，別處不會再有地雷。',
    },
    totalUsedByTwo: {
      one: '這 {{count}} 顆地雷必定在第 {{row}} 列第 {{col}} 欄的 {{value}} 和第 {{row2}} 列第 {{col2}} 欄的 {{value2}} 周圍，別處不會再有地雷。',
      other:
        '這 {{count}} 顆地雷必定在第 {{row}} 列第 {{col}} 欄的 {{value}} 和第 {{row2}} 列第 {{col2}} 欄的 {{value2}} 周圍，別處不會再有地雷。',
    },
    totalUsedByMany: {
      one: '這 {{count}} 顆地雷必定在第 {{row}} 列第 {{col}} 欄的 {{value}} 和另外 {{others}} 個數字周圍，別處不會再有地雷。',
      other:
        '這 {{count}} 顆地雷必定在第 {{row}} 列第 {{col}} 欄的 {{value}} 和另外 {{others}} 個數字周圍，別處不會再有地雷。',
    },
    totalTooMany: {
      one: '那麼 {{count}} 顆地雷就不夠滿足所有數字了。',
      other: '那麼 {{count}} 顆地雷就不夠滿足所有數字了。',
    },
    totalTooFew: '那麼按照數字，盤面上就放不下這麼多地雷了。',
    totalMismatch: '那麼任何滿足數字的地雷排法，總數都對不上。',

    pattern: '從第 {{row}} 列第 {{col}} 欄到第 {{row2}} 列第 {{col2}} 欄的數字構成 {{name}} 定式。',
    patternReduced:
      '扣掉已確定的地雷之後，從第 {{row}} 列第 {{col}} 欄到第 {{row2}} 列第 {{col2}} 欄的數字構成 {{name}} 定式。',
    pair: '這就是 {{name}} 定式。',
    pairReduced: '扣掉已確定的地雷之後，這就是 {{name}} 定式。',
    ruleOf121: '在這個定式裡，地雷總是正對著兩個 1。',
    ruleOf1221: '在這個定式裡，地雷總是正對著兩個 2。',
  },
};
