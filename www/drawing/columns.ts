// A second arrangement, for a machine that Graphviz would draw as one long strip.
import type { Picture } from "../wasm/statefold.js";

/** A machine no deeper than this stays in one row. */
const LONGEST_ROW = 8;

/** How many arrows each state is from the first. One that is not reached starts a count of its own. */
function depths({ states, arrows }: Picture): Map<number, number> {
  const all = new Map<number, number>();
  for (const start of states.filter(({ initial }) => initial).concat(states)) {
    const found = new Map(all.has(start.key) ? [] : [[start.key, 0]]);
    for (const [key, depth] of found) {
      all.set(key, depth);
      for (const { from, to } of arrows)
        if (from === key && !found.has(to) && !all.has(to)) found.set(to, depth + 1);
    }
  }
  return all;
}

/** A column for each state, by its depth. A deep machine winds back and forth, like a snake. */
export function columnsOf(picture: Picture): Map<number, number> {
  const found = depths(picture);
  const levels = Math.max(...found.values()) + 1;
  const rows = levels <= LONGEST_ROW ? 1 : Math.round(Math.sqrt(levels / 1.6));
  const turn = Math.max(1, Math.ceil((levels - 1) / rows));
  const column = (depth: number): number => turn - Math.abs(turn - (depth % (2 * turn)));
  return new Map([...found].map(([key, depth]) => [key, column(depth)]));
}
