// The worker's side of the input: reading it, and applying operations without repeating work.
import {
  type Automaton,
  maximalCanonical,
  prefixTree,
  readSample,
  readTarget,
  type Sample,
  targetKind,
  type TargetKind,
  universalAutomaton,
} from "../library/index.ts";
import { core } from "../library/init.ts";
import type { GalleryEntry } from "../wasm/statefold.js";
import { attempt } from "../workers/problem.ts";
import { type Operation, PLAIN, type TheoryState } from "./state.ts";

export type Source = TargetKind | "sample";

export interface Input {
  source: Source;
  machine: Automaton;
  sample?: Sample;
  /** What a test language’s words are. */
  description?: string;
}

/** Repeats the last answer for as long as the arguments stay the same. */
export function remembered<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, i) => arg === args[i])) last = { args, result: work(...args) };
    return last.result;
  };
}

export const testLanguages = remembered((): GalleryEntry[] =>
  core()
    .automataGallery()
    .filter(({ testLanguage }) => testLanguage),
);

export function readInput(text: string, syntax: TheoryState["syntax"], unmerged?: boolean): Input {
  if (!core().holdsSample(text)) {
    const [source, machine] = [targetKind(text), readTarget(text, { syntax, minimal: !unmerged })];
    const isNamed = ({ title }: GalleryEntry): boolean => title === text.trim().toUpperCase();
    const language = source === "language" ? testLanguages().find(isNamed) : undefined;
    return { source, machine, description: language?.description };
  }
  const sample = readSample(text);
  return { source: "sample", sample, machine: (unmerged ? maximalCanonical : prefixTree)(sample) };
}

function apply(machine: Automaton, operation: Operation): Automaton {
  switch (operation.name) {
    case "universal":
      return universalAutomaton(machine.alphabet, operation.classes, machine.reading);
    case "quotient":
      return machine.quotient(operation.blocks);
    case "deterministicMerge":
      return machine.deterministicMerge(...operation.states);
    default:
      // A state can come from a link, and so name anything.
      if (!PLAIN.includes(operation.name)) throw new Error("There is no such operation.");
      return machine[operation.name]();
  }
}

/** Where some operations lead. After a `failure`, the machine is the one before it. */
export interface Outcome {
  machine: Automaton;
  failure?: string;
}

/** The machines that one machine has led to, so that undoing and redoing cost nothing. */
export class History {
  readonly #steps: { key: string; outcome: Outcome }[] = [];

  constructor(private readonly start: Automaton) {}

  after(operations: readonly Operation[]): Outcome {
    let outcome: Outcome = { machine: this.start };
    for (const [at, operation] of operations.entries()) {
      const [key, before] = [JSON.stringify(operation), outcome.machine];
      if (this.#steps[at]?.key !== key) {
        const { value = before, problem } = attempt(() => apply(before, operation));
        this.#steps.length = at;
        this.#steps.push({ key, outcome: { machine: value, failure: problem?.message } });
      }
      outcome = this.#steps[at]!.outcome;
      if (outcome.failure) break;
    }
    return outcome;
  }
}
