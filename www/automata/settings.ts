// The controls that choose how to learn.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { printed } from "../drawing/lettering.ts";
import type { Bias, Options } from "../library/index.ts";
import { checkbox } from "../playground/fields.ts";
import { adjective } from "./narration.ts";

type Change = (changes: Options) => void;

const biasFor = (name: string): Bias =>
  name === "+" ? "positive" : name === "-" ? "negative" : { class: name };

/** The one class that a bias generalises. */
function favoured(bias: Bias | undefined): string | undefined {
  return typeof bias === "object"
    ? bias.class
    : bias === "positive"
      ? "+"
      : bias === "negative"
        ? "-"
        : undefined;
}

function explanation(bias: Bias): string {
  const name = favoured(bias);
  if (name !== undefined)
    return `Only states on the way to a ${adjective(name)} example may merge.`;
  return bias === "none"
    ? "Any two states may merge. The chapter has no such bias."
    : "Two states may merge if they lead to examples of the same kind.";
}

export function biasPicker(
  { bias = "both" }: Options,
  classes: readonly string[],
  change: Change,
): TemplateResult {
  const choice = (value: Bias, label: string): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name="bias"
        .checked=${live(JSON.stringify(value) === JSON.stringify(bias))}
        @change=${() => change({ bias: value })}
      />
      ${label}
    </label>`;
  const only = (name: string): TemplateResult =>
    choice(biasFor(name), { "+": "Positive", "-": "Negative" }[name] ?? printed(name));
  return html`<fieldset>
    <legend>Generalise <small>(the bias)</small></legend>
    <div class="choices">
      ${choice("both", classes.length === 2 ? "Both" : "All")} ${classes.map(only)}
    </div>
    <p class="hint">${explanation(bias)}</p>
  </fieldset>`;
}

export function furtherSettings({ bias, prune = false }: Options, change: Change): TemplateResult {
  const oneSided = favoured(bias) !== undefined;
  return html`
    ${checkbox("Use no bias at all", bias === "none", (none) => change({ bias: none ? "none" : "both" }))}
    ${checkbox(`Prune what is not generalised${oneSided ? "" : " (needs a one-sided bias)"}`, prune, (prune) => change({ prune }), !oneSided)}
  `;
}
