// The npm package's face.
export { Automaton } from "./automaton.ts";
export { init } from "./init.ts";
export { AutomatonRun, learnAutomaton } from "./learning.ts";
export { readSample, Sample } from "./sample.ts";
export * from "./theory.ts";
export * from "./transducers.ts";
export type {
  AutomatonFrame,
  AutomatonStep,
  Bias,
  Frame,
  MarkGroup,
  Method,
  Options,
  Picture,
  Position,
  Reading,
  Table,
} from "../wasm/statefold.js";
