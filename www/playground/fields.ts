// Form fields that every kind of playground uses.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export function checkbox(
  label: string,
  checked: boolean,
  change: (checked: boolean) => void,
  disabled = false,
): TemplateResult {
  const changed = ({ target }: Event): void => change((target as HTMLInputElement).checked);
  return html`<label class="check"
    ><input
      type="checkbox"
      .checked=${live(checked)}
      ?disabled=${disabled}
      @change=${changed}
    />${label}</label
  >`;
}

/** A box for a word or other text that a phone must not correct. */
export function textField(
  label: string,
  value: string,
  change: (value: string) => void,
  placeholder = "",
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="text"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      placeholder=${placeholder}
      .value=${live(value)}
      @input=${({ target }: Event) => change((target as HTMLInputElement).value)}
    />
  </label>`;
}
