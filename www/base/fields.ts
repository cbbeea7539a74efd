// Form fields that every kind of playground uses.
import { html, nothing, type TemplateResult } from "lit";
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

const alike = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A choice among values, which are compared as JSON. */
export function selectField<T>(
  label: string,
  value: T,
  choices: readonly [T, string][],
  change: (value: T) => void,
): TemplateResult {
  const changed = ({ target }: Event): void =>
    change(choices[(target as HTMLSelectElement).selectedIndex]![0]);
  const option = ([choice, text]: [T, string]): TemplateResult =>
    html`<option .selected=${live(alike(choice, value))}>${text}</option>`;
  return html`<label class="field"
    ><span>${label}</span
    ><select @change=${changed}>
      ${choices.map(option)}
    </select></label
  >`;
}

/** The same as a row of buttons. A fieldset's legend names it, or else `label`. */
export function radios<T>(
  name: string,
  value: T,
  choices: readonly (readonly [T, string])[],
  change: (value: T) => void,
  label?: string,
): TemplateResult {
  const radio = ([choice, text]: readonly [T, string]): TemplateResult =>
    html`<label
      ><input
        type="radio"
        name=${name}
        .checked=${live(alike(choice, value))}
        @change=${() => change(choice)}
      />${text}</label
    >`;
  return html`<div
    class="choices"
    role=${label ? "radiogroup" : nothing}
    aria-label=${label ?? nothing}
  >
    ${choices.map(radio)}
  </div>`;
}

/** A row of views, one of which is shown. */
export function viewSwitch<View>(
  views: readonly (readonly [View, string])[],
  current: View,
  choose: (view: View) => void,
): TemplateResult {
  const tab = ([view, label]: readonly [View, string]): TemplateResult =>
    html`<button class="quiet" aria-pressed=${view === current} @click=${() => choose(view)}>
      ${label}
    </button>`;
  return html`<div class="views" role="group" aria-label="Views">${views.map(tab)}</div>`;
}
