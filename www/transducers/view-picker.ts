import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Part } from "../playground/part.ts";
import type { View } from "./state.ts";

const TITLES: Record<View, string> = {
  learner: "Learner",
  factoriser: "Factoriser",
  theorem: "Why ask questions?",
};

/** Switches between the views. It stands outside them, so that it keeps the focus. */
@customElement("sf-view-picker")
export class ViewPicker extends Part {
  @property() view: View = "learner";

  protected override render(): TemplateResult {
    const button = ([view, title]: [string, string]): TemplateResult =>
      html`<button
        class="quiet"
        aria-pressed=${view === this.view}
        @click=${() => this.emit("state-change", { view })}
      >
        ${title}
      </button>`;
    return html`<div class="views" role="group" aria-label="Views">
      ${Object.entries(TITLES).map(button)}
    </div>`;
  }
}
