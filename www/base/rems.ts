// Frees a style sheet from its host page's font size.

/** The visitor's own font size. A host page may have set its root's, and so `rem`, to anything. */
function mediumFontSize(): number {
  const probe = document.createElement("span");
  probe.style.cssText = "all: initial !important; display: none !important";
  document.documentElement.append(probe);
  const size = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return size || 16;
}

let medium: number | undefined;

/** A length in `rem`, or a whole query, in which lengths cannot depend on a property. */
const LENGTH_OR_QUERY = /@(?:container|media)[^{]*|(-?[\d.]+)rem\b/g;

/** Puts pixels for each `rem`, times the page's `--statefold-scale`. */
export function inPixels(source: string): string {
  const size = (medium ??= mediumFontSize());
  const pixels = (text: string): string =>
    text.replace(/([\d.]+)rem\b/g, (_, rems: string) => `${Number(rems) * size}px`);
  return source.replace(LENGTH_OR_QUERY, (found, length?: string) =>
    length ? `calc(${pixels(found)} * var(--statefold-scale, 1))` : pixels(found),
  );
}
