// Routes the arrows that exist only during a trial, when nothing may move to make room for them,
// and the pairs of opposite arrows that Graphviz draws lopsided.
import { bezier, type Box, distance, overlap, type Point, within } from "./geometry.ts";
import type { Size } from "./lettering.ts";

export interface Route {
  points: Point[];
  label: Box;
}

/** What a new arrow should keep clear of. */
export interface Surroundings {
  frame: Box;
  states: Box[];
  routes: Route[];
}

const BENDS = [0, 36, -36, 64, -64, 96, -96, 140, -140];
const FACING_BEND = 21;
const LOOP_ANGLES = [-90, 90, -45, 45, -135, 135, 0].map((degrees) => (degrees * Math.PI) / 180);

function shifted(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

function labelled(points: Point[], at: number, outwards: number, size: Size): Route {
  const reach =
    (Math.abs(Math.cos(outwards)) * size.width + Math.abs(Math.sin(outwards)) * size.height) / 2;
  return {
    points,
    label: {
      ...shifted(points[Math.round(points.length * at)]!, outwards, reach + 1),
      width: size.width,
      height: size.height,
    },
  };
}

function loops(state: Box, size: Size): Route[] {
  return LOOP_ANGLES.map((angle) => {
    const reach = 78 + (Math.abs(Math.cos(angle)) * (state.width - state.height)) / 1.4;
    const controls = [
      state,
      shifted(state, angle - 0.62, reach),
      shifted(state, angle + 0.62, reach),
      state,
    ];
    return labelled([state, ...bezier(controls, 30)], 0.49, angle, size);
  });
}

function arcs(from: Box, to: Box, size: Size, bends = BENDS): Route[] {
  const along = Math.atan2(to.y - from.y, to.x - from.x);
  const quarter = distance(from, to) / 4;
  return bends.flatMap((bend) => {
    const outwards = along + (bend < 0 ? Math.PI : -Math.PI) / 2;
    const inner = [shifted(from, along, quarter), shifted(to, along, -quarter)];
    const points = [
      from,
      ...bezier([from, ...inner.map((p) => shifted(p, outwards, Math.abs(bend))), to], 30),
    ];
    return [0.5, 0.35, 0.65].map((at) => labelled(points, at, outwards, size));
  });
}

function clutter(
  { points, label }: Route,
  ends: Box[],
  { frame, states, routes }: Surroundings,
): number {
  const count = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length;
  const visible = points.filter((point) => !ends.some((end) => within(point, end, end.height / 2)));
  const others = states.filter((state) => !ends.includes(state));
  const inner = { ...frame, width: frame.width - 16, height: frame.height - 16 };
  const strokes = routes.flatMap((route) => route.points);
  const labels = routes.map((route) => route.label);
  return (
    12 *
      count(visible, (point) => others.some((state) => within(point, state, state.height / 2, 6))) +
    12 * count([...visible, label], (point) => !within(point, inner, 0)) +
    4 * count(visible, (point) => labels.some((box) => within(point, box, 0))) +
    1.5 * count(visible, (point) => strokes.some((stroke) => distance(point, stroke) < 7)) +
    30 * count([...states, ...labels], (box) => overlap(box, label)) +
    3 * count(strokes, (point) => within(point, label, 0))
  );
}

/** The least cluttered of a few plain routes, from centre to centre. */
export function route(from: Box, to: Box, label: Size, around: Surroundings): Route {
  const options = from === to ? loops(from, label) : arcs(from, to, label);
  let best = { route: options[0]!, cost: Infinity };
  // Plainer options come first, and win a near tie.
  for (let i = 0; i < options.length && i / 5 < best.cost; i++) {
    const cost = i / 5 + clutter(options[i]!, [from, to], around);
    if (cost < best.cost) best = { route: options[i]!, cost };
  }
  return best.route;
}

/** Two mirrored arcs between two states, there and back, if nothing is in their way. */
export function facing(
  from: Box,
  to: Box,
  labels: [Size, Size],
  around: Surroundings,
): [Route, Route] | undefined {
  const pair: [Route, Route] = [
    arcs(from, to, labels[0], [FACING_BEND])[0]!,
    arcs(to, from, labels[1], [FACING_BEND])[0]!,
  ];
  return pair.every((arc) => clutter(arc, [from, to], around) === 0) ? pair : undefined;
}
