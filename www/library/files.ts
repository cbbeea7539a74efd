import type { Format, Picture, Recognised, Written } from "../wasm/statefold.js";
import { text } from "./checks.ts";
import { core } from "./init.ts";

export type { FileKind, Format, Recognised, Written } from "../wasm/statefold.js";

/** The formats in which pairs are written. */
export type PairsFormat = Extract<Format, "text" | "json" | "csv" | "tsv">;
/** The formats in which a sample is written. */
export type SampleFormat = PairsFormat | Extract<Format, "abbadingo" | "stamina">;
/** The formats in which an automaton or a transducer is written. */
export type MachineFormat = Extract<Format, "text" | "json" | "dot" | "tikz" | "jflap" | "att">;

/** A file's text, or its bytes in UTF-8. */
export type Source = string | Uint8Array;

/** Where a state's centre is: in points, with y upwards, as Graphviz gives it. */
export interface Place {
  x: number;
  y: number;
}

/** @internal A file's text as UTF-8, which crosses several times faster than a string does. */
export function utf8(source: Source, what: string): Uint8Array {
  return source instanceof Uint8Array ? source : new TextEncoder().encode(text(source, what));
}

/** What a text holds and in which format, or `null`. Only its reader says whether it is sound. */
export function recognise(source: Source): Recognised | null {
  return core().recognise(utf8(source, "A file's text")) ?? null;
}

/**
 * A picture, such as a step's, as a LaTeX document with a TikZ figure. `places` has each state's
 * place under its key. Without it, the states stand in columns.
 */
export function exportTikz(picture: Picture, places?: ReadonlyMap<number, Place>): Written {
  const coordinates = (places ? picture.states : []).flatMap(({ key }) => {
    const place = places?.get(key);
    if (!place || !Number.isFinite(place.x + place.y)) {
      throw new TypeError(`The state with the key ${key} has no place.`);
    }
    return [Math.round(place.x), Math.round(place.y)];
  });
  const json = text(JSON.stringify(picture), "A picture's JSON");
  return core().writeTikz(json, Int32Array.from(coordinates));
}

/**
 * Any text as LaTeX for pdflatex. A character that it has no glyph for becomes `\codepoint{4E2D}`,
 * a command that the document defines.
 */
export function escapeLatex(source: string): string {
  return core().escapeLatex(text(source, "The text"));
}
