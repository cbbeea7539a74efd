import { html, type TemplateResult } from "lit";
import type { TransducerFrame } from "../library/index.ts";
import type { Kind } from "../playground/kinds.ts";
import { field, option } from "../sharing/settings.ts";
import { examples } from "./examples.ts";
import type { PairsFacts } from "./exercise.ts";
import "./factoriser.ts";
import { narrate } from "./narration.ts";
import { OPENING, type TransducerState } from "./state.ts";
import "./theorem.ts";
import "./view-picker.ts";
import "./workbench.ts";

function view(state: TransducerState): TemplateResult {
  switch (state.view) {
    case "factoriser":
      return html`<sf-factoriser .state=${state}></sf-factoriser>`;
    case "theorem":
      return html`<sf-theorem .state=${state}></sf-theorem>`;
    default:
      return html`<sf-transducers .state=${state}></sf-transducers>`;
  }
}

export const kind: Kind<TransducerState> = {
  opening: OPENING,
  render: (state) => html`<sf-view-picker .view=${state.view}></sf-view-picker>${view(state)}`,
  examples,
  settings: { method: option("method"), target: field("target"), word: field("word") },
  narrate: ({ step }: TransducerFrame, facts: PairsFacts) => narrate(step, facts),
};
