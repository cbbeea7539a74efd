import { html, type TemplateResult } from "lit";
import type { FileKind, TransducerFrame } from "../library/index.ts";
import type { Kind } from "../playground/kinds.ts";
import { choice, field, option } from "../playground/settings.ts";
import { described } from "./algorithm.ts";
import { examples } from "./examples.ts";
import type { PairsFacts } from "./exercise.ts";
import "./factoriser.ts";
import { narrate } from "./narration.ts";
import { OPENING, type TransducerState, transducerState, type View } from "./state.ts";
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

/** A file is the pairs or the target. The other one stays, unless it is the opening example's. */
function open(holds: FileKind, file: string, state: TransducerState): TransducerState | undefined {
  const field = holds === "pairs" ? "text" : holds === "transducer" ? "target" : undefined;
  const own = (name: "text" | "target"): string =>
    state[name] === OPENING[name] ? "" : state[name];
  return (
    field && { ...state, view: "learner", text: own("text"), target: own("target"), [field]: file }
  );
}

export const kind: Kind<TransducerState> = {
  opening: OPENING,
  render: (state) => html`<sf-view-picker .view=${state.view}></sf-view-picker>${view(state)}`,
  examples,
  empty: transducerState({}),
  settings: {
    method: option("method"),
    target: field("target"),
    view: choice("view", ["learner", "factoriser", "theorem"] satisfies View[]),
    word: field("word"),
  },
  input: "pairs",
  open,
  narrate: ({ step }: TransducerFrame, facts: PairsFacts) => narrate(step, facts),
  method: ({ options }) => described(options.method),
};
