import type {
  AutomatonFrame,
  AutomatonRunHandle,
  IncrementalLearnerHandle,
  LineVerdict,
  MarkGroup,
  Options,
  Position,
  Reading,
  StateContents,
  Table,
  Verdict,
  Walk,
  WordMap,
} from "../wasm/statefold.js";
import { Automaton } from "./automaton.ts";
import { knownOptions, natural, rowRange, text } from "./checks.ts";
import { core } from "./init.ts";
import { type Sample, sampleBytes } from "./sample.ts";

const SHARED_OPTIONS = {
  method: true,
  bias: true,
  prune: true,
  successor: true,
  tails: true,
  constraints: true,
} as const;

/** @internal */
export function checked(options: Options): Options {
  const budget = options.budget ?? 0;
  if (!Number.isSafeInteger(budget) || budget < 0) {
    throw new TypeError("A budget must be a whole number from 0 up.");
  }
  return knownOptions(options, {
    ...SHARED_OPTIONS,
    budget: true,
    order: true,
    moves: true,
    stopAfterMoves: true,
  });
}

/** A merge by hand: the key of the state that moves, then of its partner. */
export type Move = [candidate: number, partner: number];

/** A learner's result. */
export class LearnedAutomaton extends Automaton {
  /** Use `learnAutomaton`. */
  constructor(
    bytes: Uint8Array,
    /** For the method `smallest`, whether no consistent machine has fewer states. */
    readonly proved?: boolean,
  ) {
    super(bytes);
  }
}

/** Learns an automaton. The defaults are `{ method: "batch", bias: "both", prune: false }`. */
export function learnAutomaton(sample: Sample, options: Options = {}): LearnedAutomaton {
  return new LearnedAutomaton(...core().learnAutomaton(sampleBytes(sample), checked(options)));
}

/** A learner's run, any step of which can be shown. Call `dispose` when done with it. */
export class AutomatonRun {
  readonly #handle: AutomatonRunHandle;

  constructor(sample: Sample, options: Options = {}) {
    this.#handle = new (core().AutomatonRunHandle)(sampleBytes(sample), checked(options));
  }

  /** Learns for about this long. All other calls finish the learning first. */
  advance(milliseconds: number): { done: boolean; fraction: number } {
    return { done: this.#handle.advance(milliseconds), fraction: this.#handle.progress() };
  }

  /** The number of scenes: the tree, each trial, each state that stays, any pruning, the result. */
  get sceneCount(): number {
    return this.#handle.sceneCount();
  }

  /** At most `most` marks for a timeline. */
  marks(most: number): MarkGroup[] {
    return this.#handle.marks(most);
  }

  /** The first accepted merge at or after a scene. */
  nextAccepted(scene: number): number | undefined {
    return this.#handle.nextAccepted(scene);
  }

  /** The step at a position. At the start and the end, a large machine is drawn around the `focus`. */
  frame(position: Position, focus: readonly number[] = []): AutomatonFrame {
    return this.#handle.frame(position, Uint32Array.from(focus));
  }

  /** Some rows of the transition table at the start of a position's scene. */
  table(position: Position, first: number, count: number): Table {
    return this.#handle.table(position, ...rowRange(first, count));
  }

  /** The way of a word through the machine at the start of a position's scene. */
  walk(position: Position, word: string): Walk {
    return this.#handle.walk(position, text(word, "A word"));
  }

  /** The prefixes and examples inside a drawn state, given its `members`. */
  contents(position: Position, members: readonly number[]): StateContents {
    return this.#handle.contents(position, Uint32Array.from(members));
  }

  /** What `sm1` or `sm2` made of the examples that have arrived by a position: the first 1,000. */
  verdicts(position: Position): LineVerdict[] {
    return this.#handle.verdicts(position);
  }

  /** Every word up to a length, in shortlex order, with its class at a position. */
  wordMap(position: Position, length: number): WordMap {
    return this.#handle.wordMap(position, natural(length, "A length"));
  }

  /** The first merge that Algorithm 5.2 would make from the machine at a position. */
  hint(position: Position): Move | undefined {
    const keys = this.#handle.hint(position);
    return keys && (Array.from(keys) as Move);
  }

  /** One beat of the trial of any two states at a position. The run stays as it is. */
  whatIf(position: Position, move: Move, beat: number): AutomatonFrame {
    return this.#trial(position, move, natural(beat, "A beat"));
  }

  /** The beat of `whatIf` with the outcome: a veto, a clash, a breach, or that they can merge. */
  whyApart(position: Position, move: Move): AutomatonFrame {
    return this.#trial(position, move);
  }

  #trial(position: Position, [candidate, partner]: Move, beat?: number): AutomatonFrame {
    return this.#handle.whatIf(
      position,
      natural(candidate, "A key"),
      natural(partner, "A key"),
      beat,
    );
  }

  /** The learned machine. Throws if learning passed a limit. */
  result(): LearnedAutomaton {
    return new LearnedAutomaton(...this.#handle.result());
  }

  /** Frees the run's memory. */
  dispose(): void {
    this.#handle.free();
  }
}

/** How to learn from one example at a time. */
export interface IncrementalOptions extends Pick<Options, keyof typeof SHARED_OPTIONS> {
  /** What counts as one symbol. If it is not given, letters, and no word has a space inside. */
  reading?: Reading;
}

/** A learner that takes one example at a time. Call `dispose` when done with it. */
export class IncrementalLearner {
  readonly #handle: IncrementalLearnerHandle;

  /** The method is `"sm1"`, which is the default, or `"sm2"`. */
  constructor(options: IncrementalOptions = {}) {
    const { reading, ...rest } = knownOptions(options, { ...SHARED_OPTIONS, reading: true });
    this.#handle = new (core().IncrementalLearnerHandle)({ method: "sm1", ...rest }, reading);
  }

  /**
   * Learns that a word has a class (`"+"`, `"-"` or a name), and says what the machine made of it
   * before. A word that was given another class throws, and changes nothing.
   */
  add(word: string, className: string): Verdict {
    return this.#handle.add(text(word, "A word"), text(className, "A class"));
  }

  /** The number of examples taken, repeats included. */
  get size(): number {
    return this.#handle.size();
  }

  /** The machine for the examples so far. */
  machine(): Automaton {
    return new Automaton(this.#handle.machine());
  }

  /** Frees the learner's memory. */
  dispose(): void {
    this.#handle.free();
  }
}
