import { html } from "lit";
import type { Kind } from "../playground/kinds.ts";
import { examples } from "./examples.ts";
import { hooks } from "./hooks.ts";
import { type AutomataState, OPENING } from "./state.ts";
import "./workbench.ts";

export const kind: Kind<AutomataState> = {
  opening: OPENING,
  render: (state) => html`<sf-automata .state=${state}></sf-automata>`,
  examples,
  ...hooks,
};
