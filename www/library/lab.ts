import type {
  CurveOptions,
  CurvePoint,
  CurvesHandle,
  ExperimentsHandle,
  LabOptions,
  LabRun,
  LabTable,
  TestScore,
} from "../wasm/statefold.js";
import { Automaton, automatonBytes } from "./automaton.ts";
import { knownOptions, natural } from "./checks.ts";
import { core } from "./init.ts";
import { checked } from "./learning.ts";
import { Sample, sampleBytes } from "./sample.ts";

export type {
  CurveLearner,
  CurveOptions,
  CurvePoint,
  LabCell,
  LabOptions,
  LabRow,
  LabRun,
  LabTable,
  Spread,
  TestScore,
} from "../wasm/statefold.js";

/** One of the chapter's fifteen languages. */
export interface TestLanguage {
  /** `"L1"` to `"L15"`. */
  name: string;
  /** Its words, in brief. */
  description: string;
  /** A(L), its smallest DFA. */
  automaton: Automaton;
}

/** L1 to L15, in order. */
export function testLanguages(): TestLanguage[] {
  return core()
    .testLanguages()
    .map(([name, description, bytes]) => ({ name, description, automaton: new Automaton(bytes) }));
}

/** Every word up to a length, in shortlex order. Words that the target does not know are negative. */
export function completeSample(target: Automaton, length: number): Sample {
  return new Sample(core().completeSample(automatonBytes(target), natural(length, "A length")));
}

/** Random walks for each class until they have used the whole target, and twice as many again. */
export function sparseSample(target: Automaton, seed = 1): Sample {
  return new Sample(core().sparseSample(automatonBytes(target), natural(seed, "A seed")));
}

/** A sample from which `batch` learns the target's U(L), whatever true examples are added. */
export function characteristicSample(target: Automaton): Sample {
  return new Sample(core().automatonCharacteristicSample(automatonBytes(target)));
}

/** `count` words, drawn uniformly from those up to a length. */
export function uniformSample(target: Automaton, count: number, length: number, seed = 1): Sample {
  return new Sample(
    core().uniformSample(
      automatonBytes(target),
      natural(count, "A count"),
      natural(length, "A length"),
      natural(seed, "A seed"),
    ),
  );
}

/** The accuracy and the confusion table of a machine on the test words that have a class. */
export function scoreAutomaton(automaton: Automaton, test: Sample): TestScore {
  return core().testScore(automatonBytes(automaton), sampleBytes(test));
}

/** The class of each test word, in order; `null` where it is unknown. */
export function predict(automaton: Automaton, test: Sample): (string | null)[] {
  return core().predictions(automatonBytes(automaton), sampleBytes(test));
}

/** Each test word's line, text, class and prediction, as CSV. */
export function predictionsCsv(automaton: Automaton, test: Sample): string {
  return core().testCsv(automatonBytes(automaton), sampleBytes(test), false);
}

/** The confusion table, as CSV. */
export function confusionCsv(automaton: Automaton, test: Sample): string {
  return core().testCsv(automatonBytes(automaton), sampleBytes(test), true);
}

/** How far some long work is. */
export interface LabProgress {
  done: boolean;
  /** The share of the runs that is done, from 0 to 1. */
  fraction: number;
}

function progress(fraction: number): LabProgress {
  return { done: fraction === 1, fraction };
}

/** The chapter's experiments, run a little at a time. Call `dispose` when done with them. */
export class Experiments {
  readonly #handle: ExperimentsHandle;

  constructor(options: LabOptions = {}) {
    const known = { tables: true, seed: true, repeats: true, stronger: true } as const;
    natural(options.seed ?? 0, "A seed");
    natural(options.repeats ?? 0, "The number of repeats");
    this.#handle = new (core().ExperimentsHandle)(knownOptions(options, known));
  }

  /** Works for about this long, or with no argument to the end. */
  advance(milliseconds = Infinity): LabProgress {
    return progress(this.#handle.advance(milliseconds));
  }

  /** The tables, with our figures so far beside the printed ones. */
  tables(): LabTable[] {
    return this.#handle.tables();
  }

  /** The sample, target and options of one of a cell's `runs`. All four count from 0. */
  run(table: number, row: number, column: number, run = 0): LabRun {
    return this.#handle.run(
      natural(table, "A table's place"),
      natural(row, "A row"),
      natural(column, "A column"),
      natural(run, "A run"),
    );
  }

  /** A row for each cell, as CSV. */
  csv(): string {
    return this.#handle.csv();
  }

  /** Frees their memory. */
  dispose(): void {
    this.#handle.free();
  }
}

/** Accuracy against sample size, measured a little at a time. Call `dispose` when done with it. */
export class LearningCurves {
  readonly #handle: CurvesHandle;

  constructor(target: Automaton, options: CurveOptions = {}) {
    const known = {
      learners: true,
      sizes: true,
      repeats: true,
      seed: true,
      uniformUpTo: true,
    } as const;
    const learners = (options.learners ?? []).map(({ name, options = {} }) => ({
      name,
      options: checked(options),
    }));
    options.sizes?.forEach((size) => natural(size, "A sample's size"));
    natural(options.seed ?? 0, "A seed");
    natural(options.repeats ?? 0, "The number of repeats");
    this.#handle = new (core().CurvesHandle)(automatonBytes(target), {
      ...knownOptions(options, known),
      learners,
    });
  }

  /** Works for about this long, or with no argument to the end. */
  advance(milliseconds = Infinity): LabProgress {
    return progress(this.#handle.advance(milliseconds));
  }

  /** The points so far, by size and then by learner. */
  points(): CurvePoint[] {
    return this.#handle.points();
  }

  /** A row for each point, as CSV. */
  csv(): string {
    return this.#handle.csv();
  }

  /** Frees its memory. */
  dispose(): void {
    this.#handle.free();
  }
}
