import opening from "virtual:opening-layout";
import { columnsOf } from "../drawing/columns.ts";
import { compose, type Figure } from "../drawing/figure.ts";
import { type Layout, toDot } from "../drawing/layout.ts";
import type { PlaygroundState } from "../playground/state.ts";
import type { Picture } from "../wasm/statefold.js";
import { LAYOUT_WORKER } from "./addresses.ts";
import type { LayoutApi } from "./layout.worker.ts";
import { Link, startWorker } from "./link.ts";

const CACHED = 200;

const graphviz = new Link<LayoutApi>(() => startWorker(LAYOUT_WORKER));

const layOut = (dot: string): Promise<Layout> => graphviz.call((worker) => worker.layOut(dot));

/** By DOT text, least recently used first. */
const cache = new Map<string, Layout>([[opening.dot, opening.layout]]);

let prepared = false;

/** Starts loading Graphviz before it is needed. */
function prepareLayouts(): void {
  // A failure shows when a layout is really asked for.
  if (!prepared) layOut("digraph { 0 }").catch(() => undefined);
  prepared = true;
}

/** The opening example is laid out already, and its drawing should not share the line. */
export function prepareLayoutsFor({ text, step }: PlaygroundState): void {
  if (text !== opening.text || step) prepareLayouts();
}

/** A layout up to this wide can be read as it is. */
const READABLE_WIDTH = 900;

/** How wide a stage must be to show a layout at its full size. */
const extent = ({ width, height }: Layout): number => Math.max(width, 1.4 * height);

/** Graphviz's own arrangement, unless that is wide and columns are clearly more compact. */
async function bestLayout(picture: Picture, dot: string): Promise<Layout> {
  const usual = await layOut(dot);
  if (usual.width <= READABLE_WIDTH) return usual;
  const compact = await layOut(toDot(picture, columnsOf(picture)));
  return extent(compact) < 0.7 * extent(usual) ? compact : usual;
}

/** Lays `ground` out in a worker, and draws `picture` on it. */
export async function figureOf(ground: Picture, picture: Picture = ground): Promise<Figure> {
  const dot = toDot(ground);
  const layout = cache.get(dot) ?? (await bestLayout(ground, dot));
  cache.delete(dot);
  cache.set(dot, layout);
  if (cache.size > CACHED) cache.delete(cache.keys().next().value!);
  if (!prepared) requestAnimationFrame(() => setTimeout(prepareLayouts));
  return compose(layout, ground, picture);
}
