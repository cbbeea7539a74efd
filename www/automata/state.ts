import type { Move, Options } from "../library/index.ts";
import { type PlaygroundState, STATE_VERSION } from "../playground/state.ts";

export type View = "map" | "target" | "compare" | "hand" | "space";

/** The merges that the visitor has tried by hand. */
export interface Hand {
  /** A fingerprint of the text that they were made for. */
  sample: number;
  moves: Move[];
  /** Whether the algorithm goes on from there. */
  finished: boolean;
}

export interface AutomataState extends PlaygroundState {
  kind: "automata";
  options: Options;
  /** What is typed under "Try a word". */
  word?: string;
  /** Without one, the run is watched. */
  view?: View;
  /** A test language's name, a regular expression or a machine. */
  target?: string;
  /** Whether the target is hidden. */
  secret?: boolean;
  /** The settings that are compared. */
  rivals?: Options[];
  hand?: Hand;
}

export function automataState(text: string, options: Options = {}): AutomataState {
  return { version: STATE_VERSION, kind: "automata", text, options };
}

/** An even number of a's. It takes five trials, and each bias learns another machine from it. */
export const OPENING = automataState("+ aa\n+ aab\n+ baa\n- a\n- bab\n");
