import type { Reading } from "../wasm/statefold.js";
import { bytesOf, text } from "./checks.ts";
import { utf8 } from "./files.ts";
import type { SampleFormat, Source, Written } from "./files.ts";
import { core } from "./init.ts";

/** Words with their classes, in the order given. */
export class Sample {
  /** The number of examples, repeats included. */
  readonly size: number;
  /** What counts as one symbol. */
  readonly reading: Reading;
  /** The symbols, in order. */
  readonly alphabet: readonly string[];
  /** The classes, in order. */
  readonly classes: readonly string[];

  /** Use `readSample`. The bytes are the core's own form, which changes between versions. */
  constructor(readonly bytes: Uint8Array) {
    const facts = core().sampleFacts(bytes);
    this.size = facts.size;
    this.reading = facts.reading;
    this.alphabet = facts.alphabet;
    this.classes = facts.classes;
  }

  /** The sample as a text in this format, by default the typed form. */
  write(format: SampleFormat = "text"): string {
    return this.export(format).text;
  }

  /** Like `write`, with notes on what the format could not hold. */
  export(format: SampleFormat = "text"): Written {
    return core().writeSample(this.bytes, text(format, "A format"));
  }
}

/** @internal */
export function sampleBytes(sample: Sample): Uint8Array {
  return bytesOf(sample, Sample, "a sample, as readSample returns it");
}

/** Reads a sample in any supported format. An error has the `lines` that it is about. */
export function readSample(source: Source): Sample {
  return new Sample(core().readSample(utf8(source, "A sample's text")));
}
