// How high a figure is. The loader holds that room, so that the host's text stays put as it loads.
import { inPixels } from "../base/rems.ts";
import { type Panel, panelsFrom } from "../shell/panels.ts";

/** In rem, with the panels side by side. */
function usualHeight(shown: (panel: Panel) => boolean): number {
  if (shown("algorithm")) return 38;
  if (shown("sample") || shown("story")) return 30;
  return shown("player") ? 22 : 17;
}

/** In rem, what each part adds to a stack. The drawing takes up whatever the others leave. */
const STACKED: Record<string, Partial<Record<Panel, number>>> = {
  automata: { sample: 23, input: 7, story: 7.5, algorithm: 27, player: 6, views: 2.5, toolbar: 3 },
  transducers: { sample: 27, input: 10, story: 8, algorithm: 30, player: 6, views: 3, toolbar: 3 },
  theory: { sample: 26, story: 16, algorithm: 23, player: 4, views: 2.5, toolbar: 3 },
};
const PICTURE = 15;
/** A picture with the link under it. */
const FRAMED_PICTURE = 20;
/** What these views put beside the drawing. */
const VIEWS: Record<string, number> = {
  map: 10,
  target: 10,
  canonical: 4,
  compare: 4,
  factoriser: 10,
  theorem: 10,
};

function shownPanels(element: HTMLElement): readonly Panel[] {
  try {
    return panelsFrom(element.getAttribute("panels"));
  } catch {
    // The figure names the mistake once it has loaded.
    return panelsFrom(null);
  }
}

/** The rules that give an element's `--height`, for its attributes as they stand. */
export function roomFor(element: HTMLElement): string {
  const panels = shownPanels(element);
  const parts = STACKED[element.getAttribute("kind") ?? "automata"] ?? {};
  const picture = panels.length > 0 ? FRAMED_PICTURE : PICTURE;
  const stacked = [...new Set(panels)].reduce(
    (sum, panel) => sum + (parts[panel] ?? 0),
    picture + (VIEWS[element.getAttribute("view") ?? ""] ?? 0),
  );
  return inPixels(`
    :host { display: block; container: playground / inline-size }
    :host([hidden]) { display: none }
    .room, .embedded { --height: ${usualHeight((panel) => panels.includes(panel))}rem }
    @container playground (width < 44rem) { .room, .embedded { --height: ${stacked}rem } }`);
}
