// Points, boxes and polylines, in the units of a figure.

export interface Point {
  x: number;
  y: number;
}

/** A rectangle, by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Every arrow has this many points, so that any one can morph into any other. */
const ARROW_POINTS = 24;

export const mix = (a: number, b: number, t: number): number => a + (b - a) * t;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function between(a: Point, b: Point, t: number): Point {
  return { x: mix(a.x, b.x, t), y: mix(a.y, b.y, t) };
}

export function boxBetween(a: Box, b: Box, t: number): Box {
  return {
    ...between(a, b, t),
    width: mix(a.width, b.width, t),
    height: mix(a.height, b.height, t),
  };
}

export function overlap(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height
  );
}

/** Whether a point is within `margin` of a box whose corners have this radius. */
export function within(point: Point, box: Box, radius: number, margin = 0): boolean {
  const x = Math.max(0, Math.abs(point.x - box.x) - (box.width / 2 - radius));
  const y = Math.max(0, Math.abs(point.y - box.y) - (box.height / 2 - radius));
  return Math.hypot(x, y) <= radius + margin;
}

/** Points along a Bézier curve of any degree, without the first. */
export function bezier(controls: Point[], count = 16): Point[] {
  const at = (points: Point[], t: number): Point =>
    points.length === 1
      ? points[0]!
      : at(
          points.slice(1).map((next, i) => between(points[i]!, next, t)),
          t,
        );
  return Array.from({ length: count }, (_, i) => at(controls, (i + 1) / count));
}

/** The polyline without the start that is `inside`. */
export function cutStart(points: Point[], inside: (point: Point) => boolean): Point[] {
  const first = points.findIndex((point) => !inside(point));
  if (first <= 0) return points;
  let [near, far] = [points[first - 1]!, points[first]!];
  while (distance(near, far) > 0.1) {
    const middle = between(near, far, 0.5);
    if (inside(middle)) near = middle;
    else far = middle;
  }
  return [far, ...points.slice(first)];
}

/** The same polyline with `ARROW_POINTS` evenly spaced points. */
export function resample(points: Point[]): Point[] {
  const reach = [0];
  points.slice(1).forEach((point, i) => reach.push(reach[i]! + distance(points[i]!, point)));
  let at = 0;
  return Array.from({ length: ARROW_POINTS }, (_, i) => {
    const wanted = (reach.at(-1)! * i) / (ARROW_POINTS - 1);
    while (at + 2 < points.length && reach[at + 1]! < wanted) at++;
    const length = (reach[at + 1] ?? 0) - reach[at]!;
    return length > 0
      ? between(points[at]!, points[at + 1]!, (wanted - reach[at]!) / length)
      : points[at]!;
  });
}

export const coordinates = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** An SVG path that rounds off a polyline's corners. */
export function smoothPath(points: Point[]): string {
  const bends = points
    .slice(1, -1)
    .map(
      (point, i) => `Q${coordinates(point)} ${coordinates(between(point, points[i + 2]!, 0.5))}`,
    );
  return `M${coordinates(points[0]!)}${bends.join("")}L${coordinates(points.at(-1)!)}`;
}
