import type { PairRow, Purpose, Side } from "../wasm/statefold.js";
import { bytesOf, rowRange, text } from "./checks.ts";
import type { PairsFormat, Written } from "./files.ts";
import { core } from "./init.ts";

/** Inputs with their translations, in the order given. */
export class Pairs {
  /** The number of pairs, repeats included. */
  readonly size: number;
  /** The input symbols, and what counts as one. */
  readonly inputs: Side;
  /** The output symbols, and what counts as one. */
  readonly outputs: Side;

  /** Use `readPairs`. The bytes are the core's own form, which changes between versions. */
  constructor(readonly bytes: Uint8Array) {
    ({ size: this.size, inputs: this.inputs, outputs: this.outputs } = core().pairsFacts(bytes));
  }

  /** Up to `count` pairs, from pair `first` on. */
  rows(first = 0, count = this.size): PairRow[] {
    return core().pairRows(this.bytes, ...rowRange(first, count));
  }

  /** For each of the `wanted` pairs, the first line here that has it, or `null`. */
  linesOf(wanted: Pairs): (number | null)[] {
    return Array.from(core().linesOfPairs(this.bytes, pairsBytes(wanted)), (line) => line || null);
  }

  /** The pairs as a text in this format, by default the typed form. */
  write(format: PairsFormat = "text"): string {
    return this.export(format).text;
  }

  /** Like `write`, with notes on what the format could not hold. */
  export(format: PairsFormat = "text"): Written {
    return core().writePairs(this.bytes, text(format, "A format"));
  }
}

/** A characteristic sample. */
export class CharacteristicPairs extends Pairs {
  /** Use `characteristicSample`. */
  constructor(
    bytes: Uint8Array,
    /** Why each pair is there: N0 shows an output, N1 that it stops, N2 tells states apart. */
    readonly purposes: readonly Purpose[],
  ) {
    super(bytes);
  }
}

/** @internal */
export function pairsBytes(pairs: Pairs): Uint8Array {
  return bytesOf(pairs, Pairs, "pairs, as readPairs returns them");
}
