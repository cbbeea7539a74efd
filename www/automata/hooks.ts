// What embedding, links and exports need to know about automata.
import type { AutomatonFrame, Bias } from "../library/index.ts";
import type { Kind } from "../playground/kinds.ts";
import { type Codec, field, FLAG, option } from "../sharing/settings.ts";
import { narrate } from "./narration.ts";
import type { SampleFacts } from "./session.ts";
import type { AutomataState } from "./state.ts";

const CLASS = "class:";

const BIAS: Codec = {
  parse: (text) => (text.startsWith(CLASS) ? { class: text.slice(CLASS.length) } : text),
  print: (bias: Bias) => (typeof bias === "object" ? CLASS + bias.class : bias),
};

export const hooks = {
  settings: {
    method: option("method"),
    bias: option("bias", BIAS),
    prune: option("prune", FLAG),
    target: field("target"),
    word: field("word"),
  },
  narrate: (frame: AutomatonFrame, facts: SampleFacts) => narrate(frame, facts.classes),
} satisfies Partial<Kind<AutomataState>>;
