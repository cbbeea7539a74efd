// The key at the foot of a drawing.
import { html, type TemplateResult } from "lit";
import { isSign } from "./lettering.ts";
import { tone } from "./shapes.ts";

/** Past this many classes the colours repeat, so only the names in the states tell them apart. */
const MOST_KEYED_CLASSES = 6;

export const LABELS_KEY = html`<span class="labels">+ − ± examples that pass through</span>`;

export const COLOURS_KEY = html`<span><b class="badge red">R</b>red: stays</span>
  <span><b class="badge blue">B</b>blue: waits its turn</span>`;

/** `more` follows the classes. */
export function legend(classes: readonly string[], more?: unknown): TemplateResult {
  const keyed = classes.length > MOST_KEYED_CLASSES ? classes.filter(isSign) : classes;
  const entry = (name: string | undefined, text: string): TemplateResult =>
    html`<span><i class=${tone(name, classes)}></i>${text}</span>`;
  const meaning = (name: string): string =>
    isSign(name) ? (name === "+" ? "accepts" : "rejects") : name;
  return html`<p class="legend">
    ${keyed.map((name) => entry(name, meaning(name)))}${entry(undefined, "doesn’t know")} ${more}
  </p>`;
}
