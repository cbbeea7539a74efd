import { compose, type Figure } from "../drawing/figure.ts";
import { type Layout, toDot } from "../drawing/layout.ts";
import type { Picture } from "../wasm/statefold.js";
import { LAYOUT_WORKER } from "./addresses.ts";
import type { LayoutApi } from "./layout.worker.ts";
import { Link, startWorker } from "./link.ts";

const CACHED = 200;

const graphviz = new Link<LayoutApi>(() => startWorker(LAYOUT_WORKER));

/** By DOT text, least recently used first. */
const cache = new Map<string, Layout>();

/** Starts loading Graphviz before it is needed. */
export function prepareLayouts(): void {
  // A failure shows when a layout is really asked for.
  graphviz.call((worker) => worker.layOut("digraph { 0 }")).catch(() => undefined);
}

/** Lays `ground` out in a worker, and draws `picture` on it. */
export async function figureOf(ground: Picture, picture: Picture = ground): Promise<Figure> {
  const dot = toDot(ground);
  const layout = cache.get(dot) ?? (await graphviz.call((worker) => worker.layOut(dot)));
  cache.delete(dot);
  cache.set(dot, layout);
  if (cache.size > CACHED) cache.delete(cache.keys().next().value!);
  return compose(layout, ground, picture);
}
