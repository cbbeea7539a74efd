import type { Picture, Side, Table, TransducerDifference, Translation } from "../wasm/statefold.js";
import { bytesOf, knownOptions, rowRange, text } from "./checks.ts";
import { type Source, utf8 } from "./files.ts";
import type { MachineFormat, Written } from "./files.ts";
import { core } from "./init.ts";
import { CharacteristicPairs, Pairs, pairsBytes } from "./pairs.ts";

/** A semi-deterministic transducer: one path for each input, and a set of translations. */
export class Transducer {
  /** The number of states. */
  readonly stateCount: number;
  /** The input symbols, and what counts as one. */
  readonly inputs: Side;
  /** The output symbols, and what counts as one. */
  readonly outputs: Side;

  /** Use a learner or a reader. The bytes are the core's own form, which changes between versions. */
  constructor(readonly bytes: Uint8Array) {
    const facts = core().transducerFacts(bytes);
    this.stateCount = facts.size;
    this.inputs = facts.inputs;
    this.outputs = facts.outputs;
  }

  /**
   * The translations in shortlex order: the first `most`, but at most 10,000, and fewer if they
   * could pass 2,000,000 symbols together. `trace` tells how many there are.
   */
  translate(input: string, most = Infinity): string[] {
    return this.trace(input, most).outputs;
  }

  /** The path of an input, the number of its translations, and the first `most` of them. */
  trace(input: string, most = 100): Translation {
    if (!(most >= 0)) throw new RangeError("The number of translations must be 0 or more.");
    return core().translate(this.bytes, text(input, "An input"), Math.min(most, 2 ** 31));
  }

  /** Whether `output` is a translation of `input`. */
  accepts(input: string, output: string): boolean {
    return core().transducerAccepts(this.bytes, text(input, "An input"), text(output, "An output"));
  }

  /** The line of each pair that is not accepted. */
  rejectedLines(pairs: Pairs): number[] {
    return Array.from(core().rejectedLines(pairsBytes(pairs), this.bytes));
  }

  /** Whether `input` has any translation. */
  inDomain(input: string): boolean {
    return core().inDomain(this.bytes, text(input, "An input"));
  }

  /** The one form that all transducers with these translations share. */
  canonical(): Transducer {
    return new Transducer(core().canonicalTransducer(this.bytes));
  }

  /** `null`, or a pair that only one of the two accepts: this one if `firstAccepts`. */
  difference(other: Transducer): TransducerDifference | null {
    return core().transducerDifference(this.bytes, transducerBytes(other)) ?? null;
  }

  /** Pairs from which, with this transducer as oracle, the learner returns its canonical form. */
  characteristicSample(): CharacteristicPairs {
    return new CharacteristicPairs(...core().characteristicPairs(this.bytes));
  }

  /** Up to `count` different pairs, from random walks of up to `longest` transitions. */
  randomSample(options: { count?: number; longest?: number; seed?: number } = {}): Pairs {
    const known = knownOptions(options, { count: true, longest: true, seed: true });
    const { count = 20, longest = 5, seed = 0 } = known;
    return new Pairs(core().randomPairs(this.bytes, seed, count, longest));
  }

  /** The states and arrows to draw: all of them, or of a large machine those near the `focus`. */
  picture(focus: readonly number[] = []): Picture {
    return core().transducerPicture(this.bytes, Uint32Array.from(focus));
  }

  /** Up to `count` rows of the transition table, from row `first` on. */
  table(first = 0, count = this.stateCount): Table {
    return core().transducerTable(this.bytes, ...rowRange(first, count));
  }

  /** The transducer as a text in this format, by default the typed form. */
  write(format: MachineFormat = "text"): string {
    return this.export(format).text;
  }

  /** Like `write`, with notes on what the format could not hold. */
  export(format: MachineFormat = "text"): Written {
    return core().writeTransducer(this.bytes, text(format, "A format"));
  }

  /** One pair as a line of typed pairs, with this transducer's readings. */
  writePair(input: string, output: string): string {
    return core().writePair(this.bytes, text(input, "An input"), text(output, "An output"));
  }
}

/** @internal */
export function transducerBytes(transducer: Transducer): Uint8Array {
  return bytesOf(transducer, Transducer, "a transducer");
}

/** Reads a transducer. An error has the `lines` that it is about. */
export function readTransducer(source: Source): Transducer {
  return new Transducer(core().readTransducer(utf8(source, "A transducer's text")));
}

/**
 * Reads translation pairs. Unless the text says otherwise, its symbols are letters or words as
 * they are in the transducer `like`. An error has the `lines` that it is about.
 */
export function readPairs(source: Source, options: { like?: Transducer } = {}): Pairs {
  const { like } = knownOptions(options, { like: true });
  const bytes = utf8(source, "The text of pairs");
  return new Pairs(core().readPairs(bytes, like && transducerBytes(like)));
}
