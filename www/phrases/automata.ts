// Classes, examples and constraints, as parts of sentences.
import { html, type TemplateResult } from "lit";
import { math } from "../base/wording.ts";
import { isSign, printed } from "../drawing/lettering.ts";
import { tone } from "../drawing/shapes.ts";
import type { PathConstraint } from "../wasm/statefold.js";

/** A class as an adjective: "positive", or a name in quotes. */
export function adjective(name: string): string {
  return isSign(name) ? (name === "+" ? "positive" : "negative") : `“${name}”`;
}

/** What a machine does with a word of this class: "accepted", "rejected", "unknown" or a name. */
export function answer(name: string | undefined): string {
  return name === undefined
    ? "unknown"
    : isSign(name)
      ? name === "+"
        ? "accepted"
        : "rejected"
      : name;
}

export function example(
  { word, class: name }: { word: string; class: string },
  classes: readonly string[],
): TemplateResult {
  const label = printed(name) + (isSign(name) ? "\u202f" : ": ");
  return html`<b class="example toned ${tone(name, classes)}">${label}${math(word)}</b>`;
}

export function rule(constraint: PathConstraint): TemplateResult {
  if (constraint === "noLoops") return html`the constraint that there are no loops`;
  const [first, then] = constraint.notFollowedBy;
  return html`the constraint that ${math(first)} is never followed by ${math(then)}`;
}
