import type { TransducerMethod } from "../library/index.ts";
import { type PlaygroundState, STATE_VERSION } from "../playground/state.ts";

export type View = "learner" | "factoriser" | "theorem";

export interface LearnerOptions {
  method?: TransducerMethod;
  /** Who answers the SDT learner. By default the target, or the visitor if there is none. */
  oracle?: "target" | "person" | "data";
}

/** What the visitor said about one pair. It answers that question and no other. */
export interface Answer {
  input: string;
  output: string;
  holds: boolean;
}

/** Its `text` is the pairs. */
export interface TransducerState extends PlaygroundState {
  kind: "transducers";
  view: View;
  options: LearnerOptions;
  /** A typed transducer, or nothing. */
  target: string;
  answers: readonly Answer[];
  /** What is typed under "Translate a word". */
  word?: string;
  /** The seed of the last random sample. */
  seed?: number;
  /** The factoriser's strings, and the number of the valid antichain that it shows. */
  set?: string;
  antichain?: number;
  /** The round of Theorem 19's argument, and whether its question has been asked. */
  round?: number;
  asked?: boolean;
}

export type Change = (changes: Partial<TransducerState>) => void;

export function transducerState(fields: Partial<TransducerState>): TransducerState {
  const blank = { text: "", options: {}, target: "", answers: [] };
  return { version: STATE_VERSION, kind: "transducers", view: "learner", ...blank, ...fields };
}

export function optionsOf({ options, target }: TransducerState): Required<LearnerOptions> {
  const { method = "sdt", oracle = target.trim() ? "target" : "person" } = options;
  return { method, oracle };
}

export const pairKey = ({ input, output }: { input: string; output: string }): string =>
  JSON.stringify([input || "λ", output || "λ"]);

/** The answers without the one about a pair. */
export const without = (answers: readonly Answer[], pair: Omit<Answer, "holds">): Answer[] =>
  answers.filter((answer) => pairKey(answer) !== pairKey(pair));

/** It has a loop, a choice of outputs, and a merge of each outcome. */
export const OPENING = transducerState({
  text: "good -> bien\ngood -> bon\nvery good -> très bien\nvery very good -> très très bien\n",
  target: "inputs: words\noutputs: words\n0 -very/{très}-> 0\n0 -good/{bien, bon}-> 1\n1 #{λ}\n",
});
