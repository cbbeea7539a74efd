import { html, nothing, type TemplateResult } from "lit";
import { download } from "../base/files.ts";
import { menu } from "../base/menu.ts";
import type { Playground } from "../shell/playground.ts";
import { problemOf } from "../workers/problem.ts";

type Subject = "figure" | "machine" | "input" | "solution";

/** Each format's name in the menu, and its files' ending. */
const FORMATS = {
  svg: ["SVG", "svg"],
  png: ["PNG", "png"],
  tikz: ["TikZ", "tex"],
  text: ["Text", "txt"],
  json: ["JSON", "json"],
  dot: ["DOT", "dot"],
  jflap: ["JFLAP", "jff"],
  att: ["AT&T", "att"],
  csv: ["CSV", "csv"],
  tsv: ["TSV", "tsv"],
  abbadingo: ["Abbadingo", "abbadingo.txt"],
  stamina: ["StaMinA", "stamina.txt"],
  markdown: ["Markdown", "md"],
  latex: ["LaTeX", "tex"],
} as const;

type Format = keyof typeof FORMATS;

const INPUT_FORMATS: Record<"sample" | "pairs", Format[]> = {
  sample: ["text", "csv", "tsv", "json", "abbadingo", "stamina"],
  pairs: ["text", "csv", "tsv", "json"],
};

async function save(playground: Playground, subject: Subject, format: Format): Promise<void> {
  const name = `${subject === "input" ? playground.kind!.input : subject}.${FORMATS[format][1]}`;
  try {
    const { text, notes = [] } = await (await import("./exports.ts"))[subject](playground, format);
    download(name, text);
    if (notes.length > 0) playground.remark(`Saved ${name}. ${notes.join(" ")}`);
  } catch (error) {
    playground.notify(`${name} was not saved. ${problemOf(error).message}`);
  }
}

export function exportMenu(playground: Playground): TemplateResult {
  const { input, narrate } = playground.kind!;
  const row = (subject: Subject, title: string, formats: Format[]): TemplateResult =>
    html`<div class="formats" role="group" aria-label=${title}>
      <h2>${title}</h2>
      ${formats.map((format) => html`<button class="entry" @click=${() => save(playground, subject, format)}>${FORMATS[format][0]}</button>`)}
    </div>`;
  return menu(
    "Export",
    html`${row("figure", "This picture", ["svg", "png", "tikz"])}
    ${narrate ? row("solution", "The steps, as a worked solution", ["markdown", "latex"]) : nothing}
    ${narrate ? row("machine", "The learned machine", ["text", "json", "dot", "tikz", "jflap", "att"]) : nothing}
    ${input ? row("input", `The ${input}`, INPUT_FORMATS[input]) : nothing}`,
  );
}
