// The small texts around the drawing: how the sample was read, the legend, answers to probes.
import { html, nothing, type TemplateResult } from "lit";
import { isSign } from "../drawing/lettering.ts";
import { tone } from "../drawing/shapes.ts";
import { count, list, math, number } from "../playground/wording.ts";
import type { PictureState, StateContents, Walk } from "../wasm/statefold.js";
import type { Attempt } from "../workers/problem.ts";
import { adjective } from "./narration.ts";
import type { SampleFacts } from "./session.ts";

export function readingNote(facts: SampleFacts | undefined): TemplateResult {
  if (!facts?.symbolCount)
    return html`<p class="hint">One example a line: + if the word belongs, - if not.</p>`;
  const { size, reading, symbols, symbolCount } = facts;
  const rest =
    symbolCount > symbols.length ? ` and ${number(symbolCount - symbols.length)} more` : "";
  return html`<p class="hint reading">
    ${count(size, "example")}, read as ${reading === "words" ? "words between spaces" : "letters"}:
    ${symbols.map((symbol, i) => html`${i > 0 ? ", " : ""}${math(symbol.slice(0, 20))}`)}${rest}
  </p>`;
}

export function legend(classes: readonly string[]): TemplateResult {
  const entry = (name: string | undefined, text: string): TemplateResult =>
    html`<span><i class=${tone(name, classes)}></i>${text}</span>`;
  const meaning = (name: string): string =>
    isSign(name) ? (name === "+" ? "accepts" : "rejects") : name;
  return html`<p class="legend">
    ${classes.slice(0, 6).map((name) => entry(name, meaning(name)))}${entry(undefined, "doesn’t know")}
  </p>`;
}

function reason({ end, class: name, stuckOn, foreign }: Walk, facts: SampleFacts): TemplateResult {
  if (stuckOn === undefined)
    return html`it ends in ${math(end)}${name === undefined ? ", which gives no answer" : ""}.`;
  if (!foreign) return html`${math(end)} has no arrow for ${math(stuckOn)}.`;
  return html`no example has the symbol
  ${math(stuckOn)}.${facts.reading === "words" ? " Put spaces between symbols." : ""}`;
}

export function verdict(tried: Attempt<Walk> | undefined, facts: SampleFacts | undefined): unknown {
  if (!tried || !facts) return nothing;
  if (tried.problem) return `This is not a word: ${tried.problem.message}`;
  const name = tried.value.class;
  const answer =
    name === undefined ? "Unknown" : isSign(name) ? (name === "+" ? "Accepted" : "Rejected") : name;
  return html`<b class="toned ${tone(name, facts.classes)}">${answer}</b>:
    ${reason(tried.value, facts)}`;
}

export function stateCard(
  state: PictureState,
  { prefixes, prefixCount }: StateContents,
  close: () => unknown,
): TemplateResult {
  const rest = prefixCount - prefixes.length;
  return html`<div class="card" role="status">
    <button class="quiet" aria-label="Close" @click=${close}>×</button>
    <h2>State ${math(state.name)}</h2>
    <p>
      Its ${prefixCount === 1 ? "prefix" : count(prefixCount, "prefix", "prefixes")}:
      ${prefixes.map((prefix, i) => html`${i > 0 ? ", " : ""}${math(prefix)}`)}${rest > 0 ? `, and ${number(rest)} more` : ""}.
    </p>
    ${state.label.length > 0 ? html`<p class="hint">Its label: ${list(state.label.map(adjective))} examples pass through it.</p>` : nothing}
  </div>`;
}
