import { html, type TemplateResult } from "lit";
import type { View } from "../automata/state.ts";

const VIEWS: [View | undefined, string][] = [
  [undefined, "Watch"],
  ["map", "Word map"],
  ["target", "Target"],
  ["compare", "Compare"],
  ["hand", "Merge by hand"],
];

/** The ways to look at one sample. */
export function viewSwitch(
  current: View | undefined,
  choose: (view: View | undefined) => void,
): TemplateResult {
  const tab = ([view, label]: (typeof VIEWS)[number]): TemplateResult =>
    html`<button class="quiet" aria-pressed=${view === current} @click=${() => choose(view)}>
      ${label}
    </button>`;
  return html`<div class="views" role="group" aria-label="Views">${VIEWS.map(tab)}</div>`;
}
