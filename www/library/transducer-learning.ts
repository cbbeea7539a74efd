import type {
  MarkGroup,
  Position,
  Table,
  TransducerFrame,
  TransducerMethod,
  TransducerQuestion,
  TransducerRunHandle,
  Translation,
} from "../wasm/statefold.js";
import { knownOptions, rowRange, text } from "./checks.ts";
import { core } from "./init.ts";
import { type Pairs, pairsBytes } from "./pairs.ts";
import { Transducer } from "./transducer.ts";

const MOST_LISTED = 200;

/**
 * Who says whether an output translates an input: a target, a function, or a person's answers.
 * A function that returns `null` leaves the question open.
 */
export type Oracle =
  Transducer | ((input: string, output: string) => boolean | null) | readonly boolean[];

/** How a transducer is learned. */
export interface TransducerOptions {
  /** By default `"sdt"`, the learner that asks questions. */
  method?: TransducerMethod;
  /** With none, only the given pairs hold, so `"sdt"` generalises nothing. OSTIA asks nothing. */
  oracle?: Oracle;
}

function isAnswers(oracle: unknown): oracle is readonly boolean[] {
  return Array.isArray(oracle) && oracle.every((answer) => typeof answer === "boolean");
}

function checked(options: TransducerOptions): TransducerOptions {
  const { method = "sdt", oracle } = knownOptions(options, { method: true, oracle: true });
  if (method !== "sdt" && method !== "ostia") {
    throw new TypeError(`There is no method “${String(method)}”. The methods are sdt and ostia.`);
  }
  const isOracle =
    oracle instanceof Transducer || typeof oracle === "function" || isAnswers(oracle);
  if (oracle === undefined) return { method };
  if (isOracle) return { method, oracle };
  throw new TypeError("An oracle is a transducer, a function, or a list of true and false.");
}

function start(pairs: Pairs, options: TransducerOptions, watched: boolean): TransducerRunHandle {
  const { method, oracle } = checked(options);
  return new (core().TransducerRunHandle)(
    pairsBytes(pairs),
    method === "ostia",
    watched,
    oracle instanceof Transducer ? oracle.bytes : undefined,
    typeof oracle === "function" ? oracle : undefined,
    isAnswers(oracle) ? Uint8Array.from(oracle, Number) : undefined,
  );
}

function resultOf(run: TransducerRunHandle): Transducer {
  run.advance(Infinity);
  const question = run.question();
  if (!question) return new Transducer(run.result());
  const { number, input, output } = question;
  throw new Error(`Question ${number} has no answer: is “${output}” a translation of “${input}”?`);
}

/** Learns a transducer that accepts every pair. What an oracle throws is passed on. */
export function learnTransducer(pairs: Pairs, options: TransducerOptions = {}): Transducer {
  const { method, oracle } = checked(options);
  if (method === "sdt" && !oracle)
    return new Transducer(core().transducerOfPairs(pairsBytes(pairs)));
  const run = start(pairs, options, false);
  try {
    return resultOf(run);
  } finally {
    run.free();
  }
}

/** A learner's run, any step of which can be shown. Call `dispose` when done with it. */
export class TransducerRun {
  readonly #handle: TransducerRunHandle;

  constructor(pairs: Pairs, options: TransducerOptions = {}) {
    this.#handle = start(pairs, options, true);
  }

  /**
   * Learns for about this long. It is `done` once it has a result or an open `question`.
   * All other calls finish the learning first.
   */
  advance(milliseconds: number): { done: boolean; fraction: number } {
    return { done: this.#handle.advance(milliseconds), fraction: this.#handle.progress() };
  }

  get #finished(): TransducerRunHandle {
    this.#handle.advance(Infinity);
    return this.#handle;
  }

  /** The number of scenes: the tree, each search for a factor, trial and promotion, the result. */
  get sceneCount(): number {
    return this.#finished.sceneCount();
  }

  /** The number of questions that the oracle has answered. */
  get questionCount(): number {
    return this.#finished.questionCount();
  }

  /**
   * The first question that the oracle leaves open. It is the run's last step; to go on,
   * start a new run with one more answer.
   */
  get question(): TransducerQuestion | undefined {
    return this.#finished.question();
  }

  /** At most `most` marks for a timeline. */
  marks(most: number): MarkGroup[] {
    return this.#finished.marks(most);
  }

  /** The first accepted merge at or after a scene. */
  nextAccepted(scene: number): number | undefined {
    return this.#finished.nextAccepted(scene);
  }

  /**
   * The step at a position. A position past the end means the end. In a scene of one step, a
   * large machine is drawn near the states in `focus`.
   */
  frame(position: Position, focus: readonly number[] = []): TransducerFrame {
    return this.#finished.frame(position, Uint32Array.from(focus));
  }

  /** Like a transducer's `trace`, for the machine of a frame's ground and with its keys. */
  trace(position: Position, input: string): Translation {
    return this.#finished.translate(position, text(input, "An input"), MOST_LISTED);
  }

  /** The states of a frame's ground that the input on a line of the pairs visits. */
  pathOfLine(position: Position, line: number): number[] {
    return Array.from(this.#finished.pathOfLine(position, line));
  }

  /** The lines of the first pairs whose inputs end in these states of a frame's ground. */
  linesEndingIn(position: Position, keys: readonly number[]): number[] {
    return Array.from(this.#finished.linesEndingIn(position, Uint32Array.from(keys), MOST_LISTED));
  }

  /** Some rows of the transition table of a frame's ground. */
  table(position: Position, first: number, count: number): Table {
    return this.#finished.table(position, ...rowRange(first, count));
  }

  /** The learned machine. Throws while a `question` is open. */
  result(): Transducer {
    return resultOf(this.#handle);
  }

  /** Frees the run's memory. */
  dispose(): void {
    this.#handle.free();
  }
}
