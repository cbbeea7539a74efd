import opening from "virtual:opening-layout";
import { compose, type Figure } from "../drawing/figure.ts";
import { type Layout, toDot } from "../drawing/layout.ts";
import type { PlaygroundState } from "../playground/state.ts";
import type { Picture } from "../wasm/statefold.js";
import { LAYOUT_WORKER } from "./addresses.ts";
import type { LayoutApi } from "./layout.worker.ts";
import { Link, startWorker } from "./link.ts";

const CACHED = 200;

const graphviz = new Link<LayoutApi>(() => startWorker(LAYOUT_WORKER));

/** By DOT text, least recently used first. */
const cache = new Map<string, Layout>([[opening.dot, opening.layout]]);

let prepared = false;

/** Starts loading Graphviz before it is needed. */
export function prepareLayouts(): void {
  // A failure shows when a layout is really asked for.
  if (!prepared) graphviz.call((worker) => worker.layOut("digraph { 0 }")).catch(() => undefined);
  prepared = true;
}

/** The opening example is laid out already, and its drawing should not share the line. */
export function prepareLayoutsFor({ text, step }: PlaygroundState): void {
  if (text !== opening.text || step) prepareLayouts();
}

/** Lays `ground` out in a worker, and draws `picture` on it. */
export async function figureOf(ground: Picture, picture: Picture = ground): Promise<Figure> {
  const dot = toDot(ground);
  const layout = cache.get(dot) ?? (await graphviz.call((worker) => worker.layOut(dot)));
  cache.delete(dot);
  cache.set(dot, layout);
  if (cache.size > CACHED) cache.delete(cache.keys().next().value!);
  if (!prepared) requestAnimationFrame(() => setTimeout(prepareLayouts));
  return compose(layout, ground, picture);
}
