import type { Example } from "../playground/state.ts";
import { Session } from "../workers/core.ts";
import { type AutomataState, automataState, OPENING } from "./state.ts";

const FIRST = "To begin with";
const session = new Session("automata");

export async function examples(): Promise<Example<AutomataState>[]> {
  const gallery = await session.call((core) => core.gallery());
  return [
    {
      group: FIRST,
      title: "An even number of a’s",
      description: "Five examples, and five trials",
      state: OPENING,
    },
    ...gallery.map(({ title, description, text, pruned, testLanguage }) => ({
      group: testLanguage ? "The chapter’s test languages" : FIRST,
      title,
      description,
      state: automataState(text, pruned ? { bias: "positive", prune: true } : {}),
    })),
  ];
}
