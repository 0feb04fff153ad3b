// Written by scripts/make-peers.ts, from Expert wins entered in the Gold Sheep Cup
// (github.com/putianyi889/Gold-Sheep-Cup).

/** Each player's average game, in milliseconds for each of `TOPICS`. */
export const PEERS: readonly { readonly noFlag: boolean; readonly ms: readonly number[] }[] = [
  { noFlag: false, ms: [27420, 1809, 2065, 37, 1163, 23198, 5003, 1150, 1263] },
  { noFlag: false, ms: [22163, 786, 1202, 88, 1152, 20631, 17812, 877, 1400] },
  { noFlag: true, ms: [41868, 4077, 3810, 140, 1331, 0, 0, 2294, 0] },
  { noFlag: false, ms: [34372, 1685, 1882, 153, 1520, 8257, 2620, 8322, 765] },
  { noFlag: false, ms: [35015, 4021, 1961, 43, 2201, 15783, 3862, 958, 383] },
  { noFlag: false, ms: [58171, 8280, 7837, 240, 1862, 2898, 80, 2098, 0] },
  { noFlag: false, ms: [37141, 3957, 3035, 81, 1311, 7335, 1844, 1873, 87] },
  { noFlag: false, ms: [30647, 2653, 2670, 627, 740, 10540, 3500, 2730, 277] },
  { noFlag: false, ms: [20426, 2036, 1724, 67, 999, 5029, 2832, 3503, 126] },
  { noFlag: false, ms: [29266, 2723, 2740, 85, 1407, 9082, 3715, 513, 352] },
  { noFlag: false, ms: [29346, 1948, 2093, 12, 1298, 4184, 2269, 2036, 163] },
  { noFlag: false, ms: [27829, 2405, 2257, 54, 1277, 5076, 3575, 1304, 272] },
  { noFlag: false, ms: [38230, 3837, 1938, 0, 1855, 5290, 1848, 1403, 463] },
  { noFlag: true, ms: [50848, 4028, 3930, 72, 2222, 0, 0, 1576, 0] },
  { noFlag: false, ms: [28899, 7034, 3424, 285, 2068, 10501, 9718, 1381, 245] },
  { noFlag: true, ms: [42360, 4855, 5734, 82, 1661, 0, 0, 2510, 0] },
  { noFlag: false, ms: [40612, 5995, 6341, 505, 2810, 30152, 12400, 1417, 3928] },
  { noFlag: true, ms: [67759, 8671, 6510, 163, 3175, 0, 0, 20031, 0] },
];
