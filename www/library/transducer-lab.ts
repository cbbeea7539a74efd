import type { ChainStage, Factorisation, GalleryTarget } from "../wasm/statefold.js";
import { knownOptions, text } from "./checks.ts";
import { core } from "./init.ts";
import { Transducer } from "./transducer.ts";

/** Example targets. `readTransducer` reads the `text` of each. */
export function transducerGallery(): GalleryTarget[] {
  return core().transducerGallery();
}

/** Gᵢ of Theorem 19: it offers A or B for the first i letters, and G₀ for all of them. */
export function chainTransducer(index: number): Transducer {
  return new Transducer(core().chainTransducer(index));
}

/** One round of Theorem 19's argument, from 1 on: a sample that fits both Gᵢ and G₀. */
export function chainStage(index: number): ChainStage {
  return core().chainStage(index);
}

/**
 * A random target. Given `states`, it translates every word over a and b, and its output sets
 * have up to `outputs` strings (1 to 3). Otherwise it has up to six states and any shape.
 */
export function randomTransducer(
  options: { seed?: number; states?: number; outputs?: number } = {},
): Transducer {
  const known = knownOptions(options, { seed: true, states: true, outputs: true });
  const { seed = 0, states, outputs } = known;
  if (states === undefined && outputs !== undefined) {
    throw new TypeError("The option “outputs” needs “states” too.");
  }
  return new Transducer(core().randomTransducer(seed, states, outputs ?? 3));
}

/** The tree, valid antichains and factors of a set of strings, typed as in `aa, ab, b`. */
export function factorise(set: string): Factorisation {
  return core().factorise(text(set, "A set's text"));
}
