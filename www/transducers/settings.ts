// The controls that choose the target, the learner and its oracle.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Example } from "../playground/state.ts";
import type { LearnerOptions, TransducerState } from "./state.ts";

const OWN = "own";
const NONE = "none";

const HINTS = {
  target: "",
  person: "You say whether each pair is a translation.",
  data: "Only the given pairs hold, so nothing is generalised.",
};

function choices<Value extends string>(
  name: string,
  labels: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const choice = (value: Value): TemplateResult =>
    html`<label
      ><input
        type="radio"
        name=${name}
        .checked=${live(value === chosen)}
        @change=${() => choose(value)}
      />${labels[value]}</label
    >`;
  return html`<div class="choices">${(Object.keys(labels) as Value[]).map(choice)}</div>`;
}

type Change = (options: LearnerOptions) => void;

export function methodPicker({ method }: Required<LearnerOptions>, change: Change): TemplateResult {
  return html`<div class="method">
    <fieldset>
      <legend>Algorithm</legend>
      ${choices("method", { sdt: "SDT learner", ostia: "OSTIA" }, method, (method) => change({ method }))}
    </fieldset>
  </div>`;
}

export function oraclePicker(
  { method, oracle }: Required<LearnerOptions>,
  change: Change,
): TemplateResult {
  if (method === "ostia")
    return html`<p class="hint">OSTIA needs one output for each input, and asks no questions.</p>`;
  return html`<fieldset>
    <legend>Who answers <small>(the oracle)</small></legend>
    ${choices("oracle", { target: "The target", person: "You", data: "Nobody" }, oracle, (oracle) => change({ oracle }))}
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
