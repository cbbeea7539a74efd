// The way to Graphviz and back. Graphviz sees only sizes, never a user's text.
import type { Picture } from "../wasm/statefold.js";
import { bezier, type Point } from "./geometry.ts";
import { arrowLines, labelSize, STATE_HEIGHT, stateSize } from "./lettering.ts";

/** Where the states and arrows of a picture go, in the picture's order. */
export interface Layout {
  width: number;
  height: number;
  states: Point[];
  arrows: { points: Point[]; label: Point }[];
}

interface GraphvizJson {
  bb: string;
  objects: { name: string; pos: string }[];
  edges?: { id?: string; pos: string; lp: string }[];
}

const inches = (points: number): string => (points / 72).toFixed(3);

/** Marks the id of an arrow that Graphviz is given the wrong way round. */
const BACKWARDS = "~";
/** A loop's label may jut out this far, into the gaps between columns. */
const OVERHANG = 30;

/** Graphviz leaves no room beside a loop for its label, so an unseen state widens the column. */
function spacers({ arrows }: Picture, index: Map<number, number>): string[] {
  return arrows.flatMap((arrow) => {
    const [state, width] = [index.get(arrow.from), labelSize(arrowLines(arrow)).width - OVERHANG];
    if (arrow.from !== arrow.to || width <= STATE_HEIGHT) return [];
    return `{ rank=same ${state} room${state} [shape=box width=${inches(width)} height=0.02] }`;
  });
}

/** With `columns`, an arrow to a lower column points left. */
export function toDot(picture: Picture, columns?: Map<number, number>): string {
  const { states, arrows } = picture;
  const index = new Map(states.map(({ key }, i) => [key, i]));
  const nodes = states.map((state, i) => {
    // A little smaller than drawn, so that arrows reach whichever outline the state has.
    const { width, height } = stateSize(state);
    const shape = width > height * 1.3 ? "box" : "ellipse";
    return `${i} [shape=${shape} width=${inches(width - 2)} height=${inches(height - 2)}]`;
  });
  const edges = arrows.map((arrow, i) => {
    const { width, height } = labelSize(arrowLines(arrow));
    const room = `<table border="0" fixedsize="true" width="${width}" height="${height}"><tr><td></td></tr></table>`;
    const [from, to] = [index.get(arrow.from), index.get(arrow.to)];
    return columns && columns.get(arrow.from)! > columns.get(arrow.to)!
      ? `${to} -> ${from} [id="${i}${BACKWARDS}" label=<${room}>]`
      : `${from} -> ${to} [id=${i} label=<${room}>]`;
  });
  const initial = states.findIndex((state) => state.initial);
  const start = `{ rank=source start [shape=point width=0.01] } start -> ${initial} [weight=20]`;
  return `digraph {
    rankdir=LR nodesep=0.32 ranksep=0.42
    node [label="" fixedsize=true] edge [arrowhead=none]
    ${[...(initial < 0 ? [] : [start]), ...nodes, ...edges, ...spacers(picture, index)].join("\n")}
  }`;
}

const numbers = (text: string): number[] => text.split(",").map(Number);

export function fromGraphviz(json: object): Layout {
  const { bb, objects, edges = [] } = json as GraphvizJson;
  const [, , width = 0, height = 0] = numbers(bb);
  const point = (text: string): Point => {
    const [x = 0, y = 0] = numbers(text);
    return { x, y: height - y };
  };
  const layout: Layout = { width, height, states: [], arrows: [] };
  for (const { name, pos } of objects.filter(({ name }) => /^\d+$/.test(name))) {
    layout.states[Number(name)] = point(pos);
  }
  for (const { id = "", pos, lp } of edges.filter(({ id }) => id)) {
    const controls = pos.split(" ").map(point);
    const points = controls.slice(0, 1);
    for (let i = 0; i + 3 < controls.length; i += 3)
      points.push(...bezier(controls.slice(i, i + 4), 10));
    if (id.endsWith(BACKWARDS)) points.reverse();
    layout.arrows[parseInt(id)] = { points, label: point(lp) };
  }
  return layout;
}
