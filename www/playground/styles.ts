// The style sheets, from every folder's CSS, for all the playgrounds on a page.
const sources = import.meta.glob<string>(["../*/*.css", "!../site/*"], {
  query: "?inline",
  import: "default",
  eager: true,
});

/** The visitor's own font size. A host page may have set its root's, and so `rem`, to anything. */
function mediumFontSize(): number {
  const probe = document.createElement("span");
  probe.style.cssText = "all: initial !important; display: none !important";
  document.documentElement.append(probe);
  const size = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return size || 16;
}

/** A length in `rem`, or a whole query, in which lengths cannot depend on a property. */
const LENGTH_OR_QUERY = /@(?:container|media)[^{]*|(-?[\d.]+)rem\b/g;

/** Puts pixels for each `rem`, times the page's `--statefold-scale`. */
function withoutRems(source: string, size: number): string {
  const pixels = (text: string): string =>
    text.replace(/([\d.]+)rem\b/g, (_, rems: string) => `${Number(rems) * size}px`);
  return source.replace(LENGTH_OR_QUERY, (found, length?: string) =>
    length ? `calc(${pixels(found)} * var(--statefold-scale, 1))` : pixels(found),
  );
}

function styleSheets(): CSSStyleSheet[] {
  const size = mediumFontSize();
  return Object.values(sources).map((source) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(withoutRems(source, size));
    return sheet;
  });
}

export const sheets = styleSheets();
