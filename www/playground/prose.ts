// Reads the words out of a narration's templates, with no DOM, so that Node can do it too.
import type { TemplateResult } from "lit";

/** A stretch of text in one style. `math` is a state, symbol or word. */
export interface Span {
  text: string;
  math: boolean;
  bold: boolean;
}

/** Stands for a template's value among its markup. */
const HOLE = "\0";

const isTemplate = (value: unknown): value is TemplateResult =>
  typeof value === "object" && value !== null && "strings" in value;

function spansIn({ strings, values }: TemplateResult, outer: Omit<Span, "text">): Span[] {
  const [style, rest] = [{ ...outer }, [...values]];
  return strings
    .join(HOLE)
    .split(/(<[^>]*>|\0)/)
    .flatMap((piece) => {
      if (piece === HOLE) return spansOf(rest.shift(), style);
      const [, closing, tag] = /^<(\/?)(\w+)/.exec(piece) ?? [];
      if (!tag) return [{ ...style, text: piece.replace(/[ \n]+/g, " ") }];
      rest.splice(0, piece.split(HOLE).length - 1);
      if (tag === "var" || tag === "code") style.math = !closing || outer.math;
      if (tag === "b") style.bold = !closing || outer.bold;
      return [];
    })
    .filter(({ text }) => text !== "");
}

export function spansOf(content: unknown, style = { math: false, bold: false }): Span[] {
  if (isTemplate(content)) return spansIn(content, style);
  if (Array.isArray(content)) return content.flatMap((item) => spansOf(item, style));
  const isText = typeof content === "string" || typeof content === "number";
  return isText && content !== "" ? [{ ...style, text: String(content) }] : [];
}

export function plainText(content: unknown): string {
  return spansOf(content)
    .map(({ text }) => text)
    .join("")
    .trim();
}
