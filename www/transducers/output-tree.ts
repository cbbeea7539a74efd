// A set of strings as a tree with antichains across it, as in the paper's Examples 1 and 2.
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { count } from "../base/wording.ts";
import { coordinates, type Point } from "../drawing/geometry.ts";
import { textWidth } from "../drawing/lettering.ts";
import type { OutputNode, OutputTree, TreeCut } from "../library/index.ts";
import { setText } from "./wording.ts";

const TEXT_SIZE = 15;
const LONGEST_SYMBOL = 14;
const MARGIN = 18;
const LEVEL = { least: 17, most: 54 };

export interface DrawnCut {
  cut: TreeCut;
  look: "chosen" | "refused" | "faint";
  /** Written at its left end. */
  name?: string;
}

interface Placed {
  places: Point[];
  width: number;
  height: number;
}

const symbolOf = ({ symbol }: OutputNode): string =>
  [...symbol].length > LONGEST_SYMBOL
    ? `${[...symbol].slice(0, LONGEST_SYMBOL - 1).join("")}…`
    : symbol;

/** Each leaf has a column, and a parent stands above the middle of its children. */
function place(nodes: OutputNode[], wantedHeight: number): Placed {
  const children = nodes.map((): number[] => []);
  const depths: number[] = [];
  nodes.forEach(({ parent }, i) => {
    depths[i] = parent === undefined ? 0 : depths[parent]! + 1;
    if (parent !== undefined) children[parent]!.push(i);
  });
  const deepest = Math.max(1, ...depths);
  const level = Math.min(LEVEL.most, Math.max(LEVEL.least, (wantedHeight - 2 * MARGIN) / deepest));
  const widest = Math.max(...nodes.map((node) => textWidth(symbolOf(node), TEXT_SIZE)));
  const column = Math.max(42, 2 * widest + 16);
  const places: Point[] = [];
  let columns = 0;
  const visit = (node: number): number => {
    const below = children[node]!.map(visit);
    const x = below.length > 0 ? (below[0]! + below.at(-1)!) / 2 : (columns++ + 0.5) * column;
    places[node] = { x, y: depths[node]! * level };
    return x;
  };
  visit(0);
  return { places, width: columns * column, height: deepest * level };
}

function branch(node: OutputNode, at: Point, from: Point, isAbove: boolean): SVGTemplateResult {
  const side = at.x < from.x ? -1 : 1;
  const lift = Math.min(7, Math.abs(at.x - from.x) / 8);
  return svg`<g class="branch ${isAbove ? "above" : ""}">
    <path d="M${coordinates(from)}L${coordinates(at)}" />
    <text x=${(at.x + from.x) / 2 + 5 * side} y=${(at.y + from.y) / 2 + 4 - lift} text-anchor=${side < 0 ? "end" : "start"}>${symbolOf(node)}</text>
  </g>`;
}

function dot({ member, hidden, text }: OutputNode, at: Point): SVGTemplateResult {
  return svg`<g transform="translate(${coordinates(at)})">
    <circle class=${member ? "member" : "node"} r=${member ? 3.8 : 2.4}><title>${text}</title></circle>
    ${hidden > 0 ? svg`<text class="rest" y="15">+${hidden}</text>` : nothing}
  </g>`;
}

function band({ cut, look, name }: DrawnCut, places: Point[]): unknown {
  const points = cut.nodes.map((node) => places[node]!).sort((a, b) => a.x - b.x);
  const [first] = points;
  if (!first) return nothing;
  return svg`<g class="cut ${look}">
    <path d="M${[first, ...points].map(coordinates).join("L")}" />
    ${points.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="7" />`)}
    ${name ? svg`<text x=${first.x - 12} y=${first.y + 5}>${name}</text>` : nothing}
  </g>`;
}

/** The nodes from the root down to a cut. */
function above(nodes: OutputNode[], cut: TreeCut | undefined): Set<number> {
  const found = new Set(cut?.nodes);
  for (const node of found) found.add(nodes[node]!.parent ?? 0);
  return found;
}

/** Draws a tree about `wantedHeight` high. It shrinks to fit, and scrolls rather than grow tiny. */
export function outputTree(
  { nodes, size }: OutputTree,
  cuts: DrawnCut[],
  wantedHeight: number,
): TemplateResult {
  const { places, width, height } = place(nodes, wantedHeight);
  const chosen = cuts.find(({ look }) => look !== "faint");
  const lit = above(nodes, chosen?.look === "chosen" ? chosen.cut : undefined);
  const label = `The tree of ${count(size, "string")}${chosen ? `, cut at ${setText(chosen.cut)}` : ""}`;
  const [fullWidth, fullHeight] = [width + 2 * MARGIN, height + 2 * MARGIN];
  return html`<div class="output-tree" tabindex="0" role="img" aria-label=${label}>
    <svg
      viewBox="${-MARGIN} ${-MARGIN} ${fullWidth} ${fullHeight}"
      style=${styleMap({ "--width": `${fullWidth}px`, "--height": `${fullHeight}px` })}
    >
      ${cuts.map((cut) => band(cut, places))}
      ${nodes.map((node, i) => (node.parent === undefined ? nothing : branch(node, places[i]!, places[node.parent]!, lit.has(i))))}
      ${nodes.map((node, i) => dot(node, places[i]!))}
    </svg>
  </div>`;
}
