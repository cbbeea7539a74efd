/** An element's text without the indent and the empty lines that the page's markup gave it. */
export function ownText(element: HTMLElement): string {
  const lines = element.textContent
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indents = lines.filter((line) => line.trim()).map((line) => /^ */.exec(line)![0].length);
  const indent = indents.reduce((least, size) => Math.min(least, size), Infinity);
  return indents.length > 0 ? `${lines.map((line) => line.slice(indent)).join("\n")}\n` : "";
}
