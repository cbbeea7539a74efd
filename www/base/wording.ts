// Small pieces of the page's sentences.
import { html, type TemplateResult } from "lit";

export const number = (value: number): string => value.toLocaleString("en");

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;

/** A state, symbol or word, set as in the drawing. */
export const math = (text: string): TemplateResult => html`<var>${text}</var>`;

/** Follows a result's sentence, and is hidden in a figure that has no player. */
export const INVITATION = html`<span class="invitation"
  >Press Play to watch how it is found.</span
>`;

export const list = (items: readonly string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items);
