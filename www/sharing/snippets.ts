// The HTML that puts a state in someone's own page.
import { dedented } from "../base/own-text.ts";
import type { AnyState } from "../embed/api.ts";
import type { Kind } from "../playground/kinds.ts";
import { settingsOf } from "../playground/settings.ts";
import { fragmentOf } from "./links.ts";

/** How a figure looks: the values of its `panels` and `autoplay`. */
export interface Look {
  panels?: string;
  autoplay: boolean;
}

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function attribute([name, value]: [string, string]): string {
  if (value === "") return ` ${name}`;
  const inner = escaped(value).replaceAll("\n", "&#10;");
  return inner.includes('"')
    ? ` ${name}='${inner.replaceAll("'", "&#39;")}'`
    : ` ${name}="${inner}"`;
}

function lookPairs({ panels, autoplay }: Look): [string, string][] {
  const pairs: [string, string][] = panels === undefined ? [] : [["panels", panels]];
  return autoplay ? [...pairs, ["autoplay", ""]] : pairs;
}

export function elementSnippet(site: string, kind: Kind, state: AnyState, look: Look): string {
  const text = state.text.replaceAll("\r\n", "\n");
  // A text that HTML would alter goes among the settings.
  const inside = text !== "" && dedented(text) === text && !/[\r\0]/.test(text) ? text : undefined;
  const settings = settingsOf(kind, { ...state, text }, inside);
  const attributes = [...settings, ...lookPairs(look)].map(attribute).join("");
  // In Markdown, an empty line would end the block of HTML.
  const content = escaped(inside ?? "").replace(/\n(?=[ \t]*\n)/g, "&#10;");
  return `<script type="module"${attribute(["src", `${site}embed/statefold.js`])}></script>
<statefold-playground${attributes}>
${content}</statefold-playground>`;
}

export async function frameSnippet(site: string, state: AnyState, look: Look): Promise<string> {
  const parameters = [await fragmentOf(state), new URLSearchParams(lookPairs(look)).toString()];
  const address = `${site}frame.html#${parameters.filter(Boolean).join("&")}`;
  return `<iframe${attribute(["src", address])} title="statefold playground" width="100%" height="620" loading="lazy" style="border: 0"></iframe>`;
}
