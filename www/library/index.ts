// The npm package's face.
export { Automaton } from "./automaton.ts";
export { init } from "./init.ts";
export { readSample, Sample } from "./sample.ts";
export * from "./theory.ts";
export * from "./transducers.ts";
export type { Frame, Picture, Position, Reading, Table } from "../wasm/statefold.js";
