import type {
  AutomatonFrame,
  AutomatonRunHandle,
  MarkGroup,
  Options,
  Position,
  StateContents,
  Table,
  Walk,
} from "../wasm/statefold.js";
import { Automaton } from "./automaton.ts";
import { knownOptions, text } from "./checks.ts";
import { core } from "./init.ts";
import { type Sample, sampleBytes } from "./sample.ts";

function checked(options: Options): Options {
  return knownOptions(options, { method: true, bias: true, prune: true });
}

/** Learns an automaton. The defaults are `{ method: "batch", bias: "both", prune: false }`. */
export function learnAutomaton(sample: Sample, options: Options = {}): Automaton {
  return new Automaton(core().learnAutomaton(sampleBytes(sample), checked(options)));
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

  /** The step at a position. Outside trials, a large machine is drawn around the `focus`. */
  frame(position: Position, focus: readonly number[] = []): AutomatonFrame {
    return this.#handle.frame(position, Uint32Array.from(focus));
  }

  /** Some rows of the transition table at the start of a position's scene. */
  table(position: Position, first: number, count: number): Table {
    return this.#handle.table(position, first, count);
  }

  /** The way of a word through the machine at the start of a position's scene. */
  walk(position: Position, word: string): Walk {
    return this.#handle.walk(position, text(word, "A word"));
  }

  /** The prefixes and examples inside a drawn state, given its `members`. */
  contents(position: Position, members: readonly number[]): StateContents {
    return this.#handle.contents(position, Uint32Array.from(members));
  }

  /** The learned machine. */
  result(): Automaton {
    return new Automaton(this.#handle.result());
  }

  /** Frees the run's memory. */
  dispose(): void {
    this.#handle.free();
  }
}
