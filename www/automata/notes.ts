// The small texts around the drawing: how the sample was read, and answers to probes.
import { html, nothing, type TemplateResult } from "lit";
import { count, list, math, number } from "../base/wording.ts";
import { isSign } from "../drawing/lettering.ts";
import { tone } from "../drawing/shapes.ts";
import type { AutomatonFrame } from "../library/index.ts";
import { adjective, answer } from "../phrases/automata.ts";
import type { PictureState, StateContents, Walk } from "../wasm/statefold.js";
import type { Attempt } from "../workers/problem.ts";
import { narrate } from "./narration.ts";
import type { SampleFacts } from "./session.ts";

const mathList = (texts: string[]): TemplateResult[] =>
  texts.map((text, i) => html`${i > 0 ? ", " : ""}${math(text)}`);

export function readingNote(facts: SampleFacts | undefined): TemplateResult {
  if (!facts?.symbolCount)
    return html`<p class="hint">One example a line: + if the word belongs, - if not.</p>`;
  const { size, reading, symbols, symbolCount } = facts;
  const rest =
    symbolCount > symbols.length ? ` and ${number(symbolCount - symbols.length)} more` : "";
  return html`<p class="hint reading">
    ${count(size, "example")}, read as ${reading === "words" ? "words between spaces" : "letters"}:
    ${mathList(symbols.map((symbol) => symbol.slice(0, 20)))}${rest}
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
  const found =
    name === undefined || isSign(name)
      ? answer(name).replace(/./, (first) => first.toUpperCase())
      : name;
  return html`<b class="toned ${tone(name, facts.classes)}">${found}</b>:
    ${reason(tried.value, facts)}`;
}

function card(title: TemplateResult, content: TemplateResult, close: () => void): TemplateResult {
  return html`<div class="card" role="status">
    <button class="quiet" aria-label="Close" @click=${close}>×</button>
    <h2>${title}</h2>
    ${content}
  </div>`;
}

export function stateCard(
  state: PictureState,
  { prefixes, prefixCount }: StateContents,
  close: () => void,
): TemplateResult {
  const rest =
    prefixCount > prefixes.length ? `, and ${number(prefixCount - prefixes.length)} more` : "";
  const label =
    state.label.length > 0
      ? `Its label: ${list(state.label.map(adjective))} examples pass through it.`
      : "";
  const content = html`<p>
      Its ${prefixCount === 1 ? "prefix" : count(prefixCount, "prefix", "prefixes")}:
      ${mathList(prefixes)}${rest}.
    </p>
    <p class="hint">${label} Pick a second state to ask why the two are apart.</p>`;
  return card(html`State ${math(state.name)}`, content, close);
}

/** Why two states are apart, from the outcome of trying to merge them. */
export function apartCard(
  outcome: AutomatonFrame,
  classes: readonly string[],
  close: () => void,
): unknown {
  const { step } = outcome;
  if (step.kind !== "trial") return nothing;
  const reason =
    step.phase.kind === "accept"
      ? "Nothing keeps them apart now: the learner has not tried this pair as it stands."
      : narrate(outcome, classes).sentence;
  return card(
    html`Why are ${math(step.candidate.name)} and ${math(step.partner.name)} apart?`,
    html`<p>${reason}</p>`,
    close,
  );
}
