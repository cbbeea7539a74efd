import { html } from "lit";
import type { Kind } from "../playground/kinds.ts";
import { field } from "../sharing/settings.ts";
import { examples } from "./examples.ts";
import { OPENING, type TheoryState } from "./state.ts";
import "./workbench.ts";

export const kind: Kind<TheoryState> = {
  opening: OPENING,
  render: (state) => html`<sf-theory .state=${state}></sf-theory>`,
  examples,
  settings: { word: field("word"), target: field("other") },
};
