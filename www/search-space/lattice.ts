// A lattice as SVG. Places are percentages, so it fills any box while its marks keep their size.
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { count, number } from "../base/wording.ts";
import type { Point } from "../drawing/geometry.ts";
import { tone } from "../drawing/shapes.ts";
import type { LatticeNode } from "../library/index.ts";
import { nearest, neighbour, type Placement } from "./placement.ts";
import type { Space } from "./session.ts";

export type Sort = Partial<
  Pick<LatticeNode, "consistent" | "deterministic" | "border" | "deterministicBorder">
>;

export function glyph({
  consistent,
  deterministic,
  border,
  deterministicBorder,
}: Sort): SVGTemplateResult {
  if (!consistent) return svg`<path class="cross" d="M-3 -3L3 3M3 -3L-3 3" />`;
  return svg`${border ? svg`<circle class="rim" r="8" />` : nothing}
    ${deterministicBorder ? svg`<path class="dot solid" d="M0 -6L6 0L0 6L-6 0Z" />` : svg`<circle class="dot ${deterministic ? "solid" : ""}" r="3.5" />`}`;
}

/** The CSS classes that draw the path of a bias. */
export function biasStyle({ paths, classes }: Space, at: number): string {
  return `bias bias-${Math.min(at, 2)} ${at === 0 ? "" : tone(paths[at]!.class, classes)}`;
}

export const groups = ({ blocks }: LatticeNode, prefixes: string[]): string[] =>
  blocks
    .filter((block) => block.length > 1)
    .map((block) => `{${block.map((at) => prefixes[at]).join(", ")}}`);

function describe(node: LatticeNode, prefixes: string[]): string {
  return [
    count(node.blocks.length, "state"),
    groups(node, prefixes).join(" ") || "the prefix tree",
    node.consistent ? "consistent" : "inconsistent",
    node.deterministic ? "deterministic" : "not deterministic",
    ...(node.border ? ["in the border set"] : []),
    ...(node.deterministicBorder ? ["in the deterministic border set"] : []),
  ].join(", ");
}

const joined = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(" ");

function lines(space: Space, { points, consistent }: Placement, chosen: number): SVGTemplateResult {
  const edges = space.nodes.flatMap(({ merges }, from) => merges.map((to) => [from, to]));
  const through = (nodes: number[]): string => joined(nodes.map((at) => points[at]!));
  const drawn = (some: number[][]): string => some.map((edge) => `M${through(edge)}`).join("");
  // Paths that share a step run side by side.
  const shift = (at: number): number => 0.55 * (at === 0 ? 0 : (-1) ** at * Math.ceil(at / 2));
  return svg`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon class="region" points=${joined(consistent)} />
    <path class="edges ${edges.length > 200 ? "dense" : ""}" d=${drawn(edges)} />
    <path class="near" d=${drawn(edges.filter((edge) => edge.includes(chosen)))} />
    ${space.paths.map(({ nodes }, at) => svg`<polyline class=${biasStyle(space, at)} transform="translate(${shift(at)})" points=${through(nodes)} />`)}
  </svg>`;
}

function rowCounts({ rows }: Space): TemplateResult {
  const row = ({ total, consistent }: Space["rows"][number], depth: number): TemplateResult =>
    html`<li>
      <b>${count(rows.length - depth, "state")}</b>
      <span>${number(consistent)} of ${number(total)}</span>
    </li>`;
  return html`<ol class="row-counts" aria-label="Consistent machines of each size">
    ${rows.map(row)}
  </ol>`;
}

export function lattice(
  space: Space,
  placement: Placement,
  chosen: number,
  choose: (at: number) => void,
): TemplateResult {
  const { points, rows } = placement;
  // The nearest node takes a click, so that a finger need not be exact.
  const click = ({ clientX, clientY, currentTarget }: MouseEvent): void => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const away = (at: number): number =>
      Math.hypot(
        left + (points[at]!.x * width) / 100 - clientX,
        top + (points[at]!.y * height) / 100 - clientY,
      );
    choose(nearest(rows.flat(), away));
  };
  const press = (event: KeyboardEvent): void => {
    const next = neighbour(placement, chosen, event.key);
    if (next === undefined) return;
    event.preventDefault();
    // A player around it has its own use for these keys.
    event.stopPropagation();
    choose(next);
  };
  // A path passes over many nodes, so those at which it stops are marked.
  const stops = new Set(space.paths.flatMap(({ nodes }) => nodes));
  const node = (at: number): SVGTemplateResult =>
    svg`<svg id="lattice-node-${at}" role="option" aria-selected=${at === chosen}
      aria-label=${describe(space.nodes[at]!, space.prefixes)} x="${points[at]!.x}%" y="${points[at]!.y}%">
      <circle class="spot ${stops.has(at) ? "stop" : ""}" r=${at === chosen ? 13 : 10} />${glyph(space.nodes[at]!)}
    </svg>`;
  return html`${rowCounts(space)}
    <div
      class="lattice"
      role="listbox"
      tabindex="0"
      aria-label="The lattice"
      aria-activedescendant="lattice-node-${chosen}"
      @click=${click}
      @keydown=${press}
    >
      <svg role="presentation">${lines(space, placement, chosen)}${rows.flat().map(node)}</svg>
    </div>`;
}
