// The small texts among the inputs: how the pairs were read, and a word's translations.
import { html, nothing, type TemplateResult } from "lit";
import { count, math, number } from "../base/wording.ts";
import type { Purpose, Translation } from "../library/index.ts";
import type { Attempt } from "../workers/problem.ts";
import type { PairsFacts } from "./exercise.ts";

const MOST_LABELS = 12;
const MOST_SPOKEN_LINES = 40;

const PURPOSES: Record<Purpose, string> = {
  N0: "shows an output",
  N1: "shows where it stops",
  N2: "tells states apart",
};

function purposeKey({ purposes }: PairsFacts): unknown {
  return Object.entries(PURPOSES).map(([purpose, meaning]) => {
    const lines = purposes.filter((marked) => marked[1] === purpose).map(([line]) => line);
    if (lines.length === 0) return nothing;
    return html`<span class="purpose"
      ><b>${purpose}</b> ${meaning}<span class="unseen"
        >, on lines ${lines.slice(0, MOST_SPOKEN_LINES).join(", ")}</span
      >.</span
    > `;
  });
}

export function readingNote(facts: PairsFacts | undefined): TemplateResult {
  if (!facts?.size)
    return html`<p class="hint">One pair a line: input -> output | another output.</p>`;
  const [inputs, outputs] = facts.readings;
  return html`<p class="hint reading">
    ${count(facts.size, "pair")}, read as
    ${inputs === outputs ? inputs : `${inputs} to ${outputs}`}. ${purposeKey(facts)}
  </p>`;
}

function total({ count: all, exact }: Translation): unknown {
  if (exact) return count(all, "translation");
  const [digits, power] = all.toExponential(1).split("e+");
  return html`About ${digits} × 10<sup>${power}</sup> ${all === Number.MAX_VALUE ? "or more" : ""}
    translations`;
}

export function translationNote(
  tried: Attempt<Translation> | undefined,
  facts: PairsFacts | undefined,
): unknown {
  if (!tried) return nothing;
  if (tried.problem) return `This is not a word: ${tried.problem.message}`;
  const { outputs, product, labels, stuckOn } = tried.value;
  const path =
    labels.slice(0, MOST_LABELS).join("  ›  ") + (labels.length > MOST_LABELS ? "  ›  …" : "");
  const way = labels.length > 0 ? html`<span class="hint">Path: ${math(path)}</span>` : nothing;
  if (product === undefined) {
    const spaces =
      facts?.readings[0] === "words" && labels.length === 0
        ? " Symbols are words between spaces."
        : "";
    const why =
      stuckOn === undefined
        ? "no input may end in the state that it reaches."
        : html`there is no arrow for ${math(stuckOn)}.${spaces}`;
    return html`<b class="toned tone-negative">No translation</b>: ${why} ${way}`;
  }
  const isCut = outputs.length < tried.value.count;
  return html`<b class="toned tone-positive">${total(tried.value)}</b
    >${isCut ? html`, all of ${math(product)}. The first ${number(outputs.length)}:` : nothing}
    <span class="translations" role="list" aria-label="Translations" tabindex="0"
      >${outputs.map((output) => html`<var role="listitem">${output || "λ"}</var>`)}</span
    >
    ${way}`;
}
