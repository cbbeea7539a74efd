import type { Example } from "../playground/state.ts";
import { Session } from "../workers/core.ts";
import { OPENING, type TransducerState, transducerState } from "./state.ts";

type Entry = Example<TransducerState>;

const FIRST = "To begin with";
const session = new Session("transducers");

const firstExamples: Entry[] = [
  {
    group: FIRST,
    title: "Very good",
    description: "Four pairs, a loop and a choice of words",
    state: OPENING,
  },
  {
    group: FIRST,
    title: "You are the oracle",
    description: "The same pairs, and you answer the questions",
    state: { ...OPENING, options: { oracle: "person" } },
  },
  {
    group: FIRST,
    title: "Too few pairs",
    description: "The result misses the target, and a witness shows where",
    state: { ...OPENING, text: "good -> bien\ngood -> bon\nvery good -> très bien\n" },
  },
  {
    group: FIRST,
    title: "OSTIA",
    description: "One output for each input and no questions: an a before a b becomes A",
    state: transducerState({
      text: "λ -> λ\na -> a\nb -> b\naa -> aa\nab -> Ab\naaa -> aaa\naab -> aAb\naba -> Aba\nabb -> Abb\n",
      target: "0 -a/{λ}-> 1\n0 -b/{b}-> 0\n0 #{λ}\n1 -a/{a}-> 1\n1 -b/{Ab}-> 0\n1 #{a}\n",
      options: { method: "ostia" },
    }),
  },
];

let known: Entry[] | undefined;

/** Each target with its characteristic sample. */
export async function targets(): Promise<Entry[]> {
  known ??= (await session.call((core) => core.gallery())).map(
    ({ title, description, text, sample, example, inChain }) => ({
      group: inChain ? "Theorem 19’s family" : "Targets",
      title,
      description,
      state: transducerState({ text: sample, target: text, word: example }),
    }),
  );
  return [firstExamples[0]!, ...known];
}

export async function examples(): Promise<Entry[]> {
  return [...firstExamples, ...(await targets()).slice(1)];
}
