// What embedding, links and exports need to know about automata.
import type { AutomatonFrame, Bias } from "../library/index.ts";
import type { Kind } from "../playground/kinds.ts";
import {
  choice,
  type Codec,
  field,
  FLAG,
  oneOf,
  option,
  type Setting,
} from "../playground/settings.ts";
import { described, METHODS } from "./algorithm.ts";
import { optionsInForce } from "./explore/hand.ts";
import { narrate } from "./narration.ts";
import type { SampleFacts } from "./session.ts";
import type { AutomataState, View } from "./state.ts";

const CLASS = "class:";

const BIAS: Codec = {
  parse: (text) => (text.startsWith(CLASS) ? { class: text.slice(CLASS.length) } : text),
  print: (bias: Bias) => (typeof bias === "object" ? CLASS + bias.class : bias),
};

/** A target is there to be seen, unless `view` says otherwise. */
const TARGET: Setting = {
  ...field("target"),
  write: (state, target) => ({ ...state, target, view: state.view ?? (target && "target") }),
};

const OTHER_VIEW = choice("view", ["watch", "map", "target", "compare", "hand", "space"] satisfies (
  "watch" | View
)[]);

/** A state names no view for watching. */
const VIEW: Setting = {
  read: (state) => OTHER_VIEW.read(state) ?? "watch",
  write: (state, name) => OTHER_VIEW.write(state, name === "watch" ? undefined : name),
};

export const hooks = {
  input: "sample",
  open: (holds, target, state) =>
    holds === "automaton" && state.view === "target"
      ? { ...state, target, secret: undefined }
      : undefined,
  settings: {
    method: option("method", oneOf("method", Object.keys(METHODS))),
    bias: option("bias", BIAS),
    prune: option("prune", FLAG),
    target: TARGET,
    view: VIEW,
    word: field("word"),
  },
  narrate: (frame: AutomatonFrame, facts: SampleFacts) => narrate(frame, facts.classes),
  method: (state) => described(optionsInForce(state)),
} satisfies Partial<Kind<AutomataState>>;
