// The learners that can have a curve. Each keeps its colour and its shape.
import type { SymbolName } from "@observablehq/plot";
import { METHODS } from "../automata/algorithm.ts";
import type { CurveLearner, Method } from "../library/index.ts";

export interface PlottedLearner extends CurveLearner {
  id: string;
  /** A CSS class that sets `--tone`. */
  tone: string;
  symbol: SymbolName;
}

function learner(method: Method, tone: string, symbol: SymbolName): PlottedLearner {
  return { id: method, name: METHODS[method].label, options: { method }, tone, symbol };
}

export const LEARNERS: PlottedLearner[] = [
  learner("batch", "tone-5", "circle"),
  {
    ...learner("batch", "tone-0", "square"),
    id: "batch-positive",
    name: "All at once, positive bias",
    options: { method: "batch", bias: "positive" },
  },
  learner("sm1", "tone-4", "wye"),
  learner("sm2", "tone-3", "cross"),
  learner("rpni", "tone-2", "diamond2"),
  learner("edsm", "tone-1", "triangle"),
  learner("smallest", "tone-ink", "diamond"),
  learner("mdl", "tone-accent", "star"),
];
