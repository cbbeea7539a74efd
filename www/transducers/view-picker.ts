import type { TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { viewSwitch } from "../base/fields.ts";
import { Part } from "../base/part.ts";
import type { View } from "./state.ts";

const VIEWS: [View, string][] = [
  ["learner", "Learner"],
  ["factoriser", "Factoriser"],
  ["theorem", "Why ask questions?"],
];

/** Switches between the views. It stands outside them, so that it keeps the focus. */
@customElement("sf-view-picker")
export class ViewPicker extends Part {
  @property() view: View = "learner";

  protected override render(): TemplateResult {
    return viewSwitch(VIEWS, this.view, (view) => this.emit("state-change", { view }));
  }
}
