/** A text without the indent and the empty lines that a page's markup gave it. */
export function dedented(text: string): string {
  const body = text.trimEnd();
  const lines = body.replace(/^\s*\n/, "").split("\n");
  const indents = lines.filter((line) => line.trim()).map((line) => /^ */.exec(line)![0].length);
  const indent = indents.reduce((least, size) => Math.min(least, size), Infinity);
  const ending = body && text.includes("\n", body.length) ? "\n" : "";
  return lines.map((line) => line.slice(indent)).join("\n") + ending;
}

export const ownText = (element: HTMLElement): string => dedented(element.textContent);
