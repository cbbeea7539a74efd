import type { Picture, Reading, Table } from "../wasm/statefold.js";
import { bytesOf, text } from "./checks.ts";
import { core } from "./init.ts";

/** An unbiased finite state automaton: it gives a word a class, or leaves it unknown. */
export class Automaton {
  /** The number of states. */
  readonly stateCount: number;
  /** What counts as one symbol. */
  readonly reading: Reading;
  /** The symbols, in order. */
  readonly alphabet: readonly string[];
  /** The classes, in order. */
  readonly classes: readonly string[];

  /** Use a learner or a reader. The bytes are the core's own form, which changes between versions. */
  constructor(readonly bytes: Uint8Array) {
    const facts = core().automatonFacts(bytes);
    this.stateCount = facts.size;
    this.reading = facts.reading;
    this.alphabet = facts.alphabet;
    this.classes = facts.classes;
  }

  /** `"+"`, `"-"`, a class's name, or `null` if the word is unknown. */
  classify(word: string): string | null {
    return core().classify(this.bytes, text(word, "A word")) ?? null;
  }

  /** The states and arrows to draw: all of them, or of a large machine those near the start. */
  picture(): Picture {
    return core().automatonPicture(this.bytes);
  }

  /** Up to `count` rows of the transition table, from row `first` on. */
  table(first = 0, count = this.stateCount): Table {
    return core().automatonTable(this.bytes, first, count);
  }
}

/** @internal */
export function automatonBytes(automaton: Automaton): Uint8Array {
  return bytesOf(automaton, Automaton, "an automaton");
}
