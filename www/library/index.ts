// The npm package's face.
export { Automaton } from "./automaton.ts";
export { escapeLatex, exportTikz, recognise } from "./files.ts";
export type {
  FileKind,
  Format,
  MachineFormat,
  PairsFormat,
  Place,
  Recognised,
  SampleFormat,
  Source,
  Written,
} from "./files.ts";
export { init } from "./init.ts";
export * from "./lab.ts";
export { AutomatonRun, IncrementalLearner, LearnedAutomaton, learnAutomaton } from "./learning.ts";
export type { IncrementalOptions, Move } from "./learning.ts";
export { readSample, Sample } from "./sample.ts";
export * from "./theory.ts";
export * from "./transducers.ts";
export type {
  AutomatonFrame,
  AutomatonStep,
  Bias,
  ExampleOrder,
  Frame,
  MappedWord,
  MarkGroup,
  Method,
  Options,
  PathConstraint,
  Picture,
  Position,
  Procedure,
  Reading,
  Survey,
  Table,
  Verdict,
  WordMap,
} from "../wasm/statefold.js";
