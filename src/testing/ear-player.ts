/** What a screen reader says after a key: the name of a cell that took the focus, then the news. */
export interface Heard {
  readonly name?: string;
  readonly announcement?: string;
}

/** Presses a key. A step on the number pad has no announcement to wait for. */
export type Press = (key: string, isStep: boolean) => Promise<Heard>;

export interface Tally {
  /** How often each key was pressed, with the number pad as one. */
  readonly presses: Record<string, number>;
  announcedWords: number;
  nameWords: number;
  won: boolean;
}

type Way = readonly [down: number, right: number];

interface Conclusion {
  /** From the number that was compared. */
  readonly mines: Way[];
  readonly safe: Way[];
}

const wordsIn = (text = ''): number => text.split(/\s+/).filter(Boolean).length;

/** Reads "up left" and "up 2 left 1". */
function wayOf(words: string): Way {
  const steps = (way: string): number => {
    const found = new RegExp(`${way}(?: (\\d+))?`).exec(words);
    return found ? Number(found[1] ?? 1) : 0;
  };
  return [steps('down') - steps('up'), steps('right') - steps('left')];
}

const OVERLAP =
  /([^.]+): needs (\d), shares \d\.(?: Only here: ([^.]+)\.)?(?: Only there: ([^.]+)\.)?/g;

/** The two-clue step as the guide teaches it, from V's brief answer. */
export function conclude(answer: string): Conclusion | undefined {
  const needs = Number(/^Needs (\d)/.exec(answer)?.[1]);
  for (const [, where, otherNeeds, onlyHere, onlyThere] of answer.matchAll(OVERLAP)) {
    const [down, right] = wayOf(where);
    const [here, fromThere] = [onlyHere, onlyThere].map(
      (ways) => ways?.split(', ').map(wayOf) ?? [],
    );
    const there = fromThere.map((way): Way => [down + way[0], right + way[1]]);
    const excess = needs - Number(otherNeeds);
    if (!here.length && !there.length) continue;
    if (excess === here.length) return { mines: here, safe: there };
    if (-excess === there.length) return { mines: there, safe: here };
  }
  return undefined;
}

/**
 * Plays on from the focused cell by brief English speech, as the guide teaches: J for as long as it
 * finds something, then N and V until two clues settle a cell. It keeps no picture of the board,
 * takes no hint and never guesses, so it stops where three clues are needed.
 */
export async function playByEar(pressKey: Press): Promise<Tally> {
  const tally: Tally = { presses: {}, announcedWords: 0, nameWords: 0, won: false };
  let place = '';

  const press = async (key: string): Promise<string> => {
    const isStep = key.startsWith('Numpad');
    const { name, announcement = '' } = await pressKey(key, isStep);
    const counted = isStep ? 'pad' : key;
    tally.presses[counted] = (tally.presses[counted] ?? 0) + 1;
    tally.announcedWords += wordsIn(announcement);
    tally.nameWords += wordsIn(name);
    tally.won ||= announcement.startsWith('You won');
    if (announcement.startsWith('Game over')) throw new Error(`Speech misled: ${announcement}`);
    place = name ?? place;
    return announcement;
  };

  const walk = async ([down, right]: Way): Promise<void> => {
    if (!down && !right) return;
    const [y, x] = [Math.sign(down), Math.sign(right)];
    await press(`Numpad${5 - 3 * y + x}`);
    await walk([down - y, right - x]);
  };

  /** Settles one cell, since J then finds the rest. False once N has come full circle. */
  const compareNumbers = async (): Promise<boolean> => {
    const tried = new Set<string>();
    while ((await press('n')).startsWith('Needs') && !tried.has(place)) {
      tried.add(place);
      const found = conclude(await press('v'));
      if (!found) continue;
      let at: Way = [0, 0];
      for (const way of found.mines.length ? found.mines : found.safe) {
        await walk([way[0] - at[0], way[1] - at[1]]);
        await press(found.mines.length ? 'f' : 'Enter');
        if (tally.won) break;
        at = way;
      }
      return true;
    }
    return false;
  };

  await press('Enter');
  while (!tally.won) {
    const task = await press('j');
    if (task === 'Chord.') await press('Enter');
    else if (task === 'Flag.') await press('f');
    else if (!(await compareNumbers())) break;
  }
  return tally;
}
