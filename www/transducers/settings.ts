// The controls that choose the target, the learner and its oracle.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { radios, selectField } from "../base/fields.ts";
import type { TransducerMethod } from "../library/index.ts";
import type { Example } from "../playground/state.ts";
import { METHOD_NAMES } from "./algorithm.ts";
import type { LearnerOptions, TransducerState } from "./state.ts";

const OWN = "own";
const NONE = "none";

const ORACLES = [
  ["target", "The target"],
  ["person", "You"],
  ["data", "Nobody"],
] as const;

const HINTS = {
  target: "",
  person: "You say whether each pair is a translation.",
  data: "Only the given pairs hold, so nothing is generalised.",
};

type Change = (options: LearnerOptions) => void;

export function methodPicker({ method }: Required<LearnerOptions>, change: Change): TemplateResult {
  const choices = Object.entries(METHOD_NAMES) as [TransducerMethod, string][];
  return selectField("Method", method, choices, (method) => change({ method }));
}

export function oraclePicker(
  { method, oracle }: Required<LearnerOptions>,
  change: Change,
): TemplateResult {
  if (method === "ostia")
    return html`<p class="hint">OSTIA needs one output for each input, and asks no questions.</p>`;
  return html`<fieldset>
    <legend>Who answers <small>(the oracle)</small></legend>
    ${radios("oracle", oracle, ORACLES, (oracle) => change({ oracle }))}
    ${HINTS[oracle] ? html`<p class="hint">${HINTS[oracle]}</p>` : nothing}
  </fieldset>`;
}

/** `pick` hears of an example, or of none for no target. */
export function targetPicker(
  target: string,
  known: Example<TransducerState>[],
  pick: (example: Example<TransducerState> | undefined) => void,
): TemplateResult {
  const chosen = target.trim()
    ? (known.find(({ state }) => state.target === target)?.title ?? OWN)
    : NONE;
  const option = (value: string, label = value): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
  const changed = ({ target }: Event): void =>
    pick(known.find(({ title }) => title === (target as HTMLSelectElement).value));
  return html`<select aria-label="Pick a target" @change=${changed}>
    ${option(NONE, "None")} ${known.map(({ title }) => option(title))}
    ${chosen === OWN ? option(OWN, known.length > 0 ? "As typed" : "…") : nothing}
  </select>`;
}
