// Numbers as they are typed, and as they are shown. The core checks their ranges.
import { html, nothing, type TemplateResult } from "lit";
import type { Spread } from "../library/index.ts";

export function wholeNumber(typed: string, what: string): number {
  if (!/^\s*\d{1,9}\s*$/.test(typed))
    throw new Error(`${what} must be a whole number of up to nine digits, not “${typed.trim()}”.`);
  return Number(typed);
}

/** Numbers between spaces or commas, in rising order and each once. */
export function wholeNumbers(typed: string, what: string): number[] {
  const [unclear] = /\d+,\d{3}(?!\d)/.exec(typed) ?? [];
  if (unclear)
    throw new Error(
      `“${unclear}” could be one number or two. Leave the comma out, or put a space after it.`,
    );
  const parts = typed.split(/[\s,;]+/).filter(Boolean);
  return [...new Set(parts.map((part) => wholeNumber(part, what)))].sort((a, b) => a - b);
}

/** A mean, and its deviation if the repeats differ. */
export function spread({ mean, deviation }: Spread, digits = 1): TemplateResult {
  return html`<span class="mean">${mean.toFixed(digits)}</span>
    <small class="deviation">${deviation ? `± ${deviation.toFixed(1)}` : nothing}</small>`;
}
