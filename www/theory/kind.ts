import { html } from "lit";
import type { Kind } from "../playground/kinds.ts";
import { choice, field } from "../playground/settings.ts";
import { examples } from "./examples.ts";
import { OPENING, type TheoryState, type View } from "./state.ts";
import "./workbench.ts";

export const kind: Kind<TheoryState> = {
  opening: OPENING,
  render: (state) => html`<sf-theory .state=${state}></sf-theory>`,
  examples,
  settings: {
    word: field("word"),
    target: field("other"),
    view: choice("view", ["machine", "canonical", "compare", "space"] satisfies View[]),
  },
  open: (holds, text, state) =>
    holds === "automaton" || holds === "sample" ? { ...state, text } : undefined,
};
