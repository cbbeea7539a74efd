// What several tasks ask about an automaton.
import type { AnyState } from "../../embed/api.ts";
import { examiner } from "./task.ts";

/** How the machine answers a word, from the word's class. */
export const verb = (answer: string | null | undefined): string =>
  answer === "+" ? "accepts" : answer === "-" ? "rejects" : "does not know";

/** The number of different examples: each marks one state of the prefix tree. */
export async function exampleCount(state: AnyState): Promise<number> {
  const tree = examiner({ text: state.text, options: { moves: [], stopAfterMoves: true } });
  const { text } = await tree.machine("json");
  const { states } = JSON.parse(text) as { states: { classes: string[] }[] };
  return states.filter(({ classes }) => classes.length > 0).length;
}
