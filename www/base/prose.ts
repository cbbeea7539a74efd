// Reads the words out of a narration's templates, with no DOM, so that Node can do it too.
import type { TemplateResult } from "lit";

/** A stretch of text. `math` is a state, symbol or word. */
export interface Span {
  text: string;
  math: boolean;
}

/** Stands for a template's value among its markup. */
const HOLE = "\0";

const isTemplate = (value: unknown): value is TemplateResult =>
  typeof value === "object" && value !== null && "strings" in value;

function spansIn({ strings, values }: TemplateResult, withinMath: boolean): Span[] {
  const rest = [...values];
  let math = withinMath;
  return strings
    .join(HOLE)
    .split(/(<[^>]*>|\0)/)
    .flatMap((piece) => {
      if (piece === HOLE) return spansOf(rest.shift(), math);
      const [, closing, tag] = /^<(\/?)(\w+)/.exec(piece) ?? [];
      if (!tag) return spansOf(piece.replace(/[ \n]+/g, " "), math);
      rest.splice(0, piece.split(HOLE).length - 1);
      if (tag === "var" || tag === "code") math = !closing || withinMath;
      return [];
    });
}

export function spansOf(content: unknown, math = false): Span[] {
  if (isTemplate(content)) return spansIn(content, math);
  if (Array.isArray(content)) return content.flatMap((item) => spansOf(item, math));
  const isText = typeof content === "string" || typeof content === "number";
  return isText && content !== "" ? [{ text: String(content), math }] : [];
}

export function plainText(content: unknown): string {
  return spansOf(content)
    .map(({ text }) => text)
    .join("")
    .trim();
}
