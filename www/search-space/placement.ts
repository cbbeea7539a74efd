// Where the nodes of a lattice go, in hundredths of the drawing, and how to move among them.
import type { Point } from "../drawing/geometry.ts";
import type { SearchSpace } from "../library/index.ts";

/** The most room that a node takes in its row. */
const WIDEST_STEP = 9;

export interface Placement {
  points: Point[];
  /** For each depth, its nodes from left to right. */
  rows: number[][];
  /** The outline of the consistent part. */
  consistent: Point[];
}

const rowHeight = (depth: number, rows: number): number => (100 * (depth + 0.5)) / rows;

/** A row has its consistent nodes on the left, and each node near those that it comes from. */
export function place({ nodes, rows: counts }: SearchSpace): Placement {
  const points: Point[] = [];
  const [left, right]: [Point[], Point[]] = [[], []];
  const parents = nodes.map((): number[] => []);
  nodes.forEach(({ merges }, from) => merges.forEach((to) => parents[to]!.push(from)));
  const pull = (at: number): number =>
    parents[at]!.reduce((sum, from) => sum + points[from]!.x, 0) / parents[at]!.length;
  const rows = counts.map((_, depth) => {
    const row = [...nodes.keys()].filter((at) => nodes[at]!.depth === depth);
    row.sort(
      (a, b) => Number(nodes[b]!.consistent) - Number(nodes[a]!.consistent) || pull(a) - pull(b),
    );
    const [step, y] = [Math.min(WIDEST_STEP, 100 / row.length), rowHeight(depth, counts.length)];
    const start = 50 - (step * row.length) / 2;
    row.forEach((at, i) => (points[at] = { x: start + step * (i + 0.5), y }));
    const width = step * row.filter((at) => nodes[at]!.consistent).length;
    for (const edge of width > 0 ? [y - 20 / counts.length, y + 20 / counts.length] : []) {
      left.push({ x: start, y: edge });
      right.unshift({ x: start + width, y: edge });
    }
    return row;
  });
  return { points, rows, consistent: [...left, ...right] };
}

/** The node among `candidates` for which `distance` is least. */
export function nearest(candidates: number[], distance: (at: number) => number): number {
  return candidates.reduce((best, at) => (distance(at) < distance(best) ? at : best));
}

/** The node that a key leads to, if it is a key that moves. */
export function neighbour(
  { points, rows }: Placement,
  from: number,
  key: string,
): number | undefined {
  const filled = rows.filter((row) => row.length > 0);
  const level = filled.findIndex((row) => row.includes(from));
  const along = (by: number): number => filled[level]![filled[level]!.indexOf(from) + by] ?? from;
  const across = (to: number): number =>
    nearest(filled[to] ?? [from], (at) => Math.abs(points[at]!.x - points[from]!.x));
  return {
    ArrowLeft: along(-1),
    ArrowRight: along(1),
    ArrowUp: across(level - 1),
    ArrowDown: across(level + 1),
    Home: across(0),
    End: across(filled.length - 1),
  }[key];
}
