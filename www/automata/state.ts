import type { Options } from "../library/index.ts";
import { type PlaygroundState, STATE_VERSION } from "../playground/state.ts";

export interface AutomataState extends PlaygroundState {
  kind: "automata";
  options: Options;
  /** What is typed under "Try a word". */
  word?: string;
}

export function automataState(text: string, options: Options = {}): AutomataState {
  return { version: STATE_VERSION, kind: "automata", text, options };
}

/** An even number of a's. It takes five trials, and each bias learns another machine from it. */
export const OPENING = automataState("+ aa\n+ aab\n+ baa\n- a\n- bab\n");
