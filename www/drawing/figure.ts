// A figure is a picture with coordinates: everything that is needed to draw one moment.
import type { Picture, PictureState } from "../wasm/statefold.js";
import { type Box, cutStart, type Point, resample, within } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { arrowLines, labelSize, stateSize, stateText } from "./lettering.ts";
import { facing, type Route, route } from "./routing.ts";

export interface FigureState extends Box {
  facts: PictureState;
  name: string;
  note: string;
  opacity: number;
  /** It is on its way out of the figure. */
  ghost?: boolean;
}

export interface FigureArrow extends Route {
  from: number;
  to: number;
  lines: string[];
  /** The trial has moved it here. */
  moved: boolean;
  opacity: number;
  ghost?: boolean;
}

export interface Figure {
  frame: Box;
  states: FigureState[];
  arrows: FigureArrow[];
}

/** Room around the layout for the arrows of a trial. */
const MARGIN = 46;
/** A square looks as large as a circle when it is this much smaller. */
export const SQUARE_INSET = 2;

export const arrowId = ({ from, to }: { from: number; to: number }): string => `${from}>${to}`;

/** The state of a figure that is or stands for a key. */
export function holder(figure: Figure, key: number): FigureState | undefined {
  const present = figure.states.filter((state) => !state.ghost);
  return (
    present.find(({ facts }) => facts.key === key) ??
    present.find(({ facts }) => facts.members.includes(key))
  );
}

/** The arrow of a figure between the holders of two keys. */
export function arrowBetween(figure: Figure, from: number, to: number): FigureArrow | undefined {
  const [start, end] = [from, to].map((key) => holder(figure, key)?.facts.key);
  return figure.arrows.find((arrow) => !arrow.ghost && arrow.from === start && arrow.to === end);
}

function covers(state: FigureState, gap: number): (point: Point) => boolean {
  const square = state.facts.marks.includes("-");
  return (point) =>
    square
      ? within(point, state, SQUARE_INSET + 2, gap - SQUARE_INSET)
      : within(point, state, state.height / 2, gap);
}

function fromOutlineToOutline(points: Point[], from: FigureState, to: FigureState): Point[] {
  const leaving = cutStart([from, ...points, to], covers(from, 0));
  return resample(cutStart(leaving.toReversed(), covers(to, 1.5)).toReversed());
}

const groundRoutes = new WeakMap<Layout, Route[]>();

/** Graphviz's routes, with opposite arrows mirrored as in a textbook where there is room. */
function routesOf(layout: Layout, ground: Picture, frame: Box): Route[] {
  const boxes = new Map(
    ground.states.map((state, i) => [state.key, { ...layout.states[i]!, ...stateSize(state) }]),
  );
  const routes = layout.arrows.map(({ points, label }, i) => ({
    points,
    label: { ...label, ...labelSize(arrowLines(ground.arrows[i]!)) },
  }));
  ground.arrows.forEach(({ from, to }, there) => {
    const back = ground.arrows.findIndex((arrow) => arrow.from === to && arrow.to === from);
    if (back <= there) return;
    const around = {
      frame,
      states: [...boxes.values()],
      routes: routes.filter((_, i) => i !== there && i !== back),
    };
    const pair = facing(
      boxes.get(from)!,
      boxes.get(to)!,
      [routes[there]!.label, routes[back]!.label],
      around,
    );
    if (pair) [routes[there], routes[back]] = pair;
  });
  return routes;
}

/** Puts `picture` on the layout of `ground`. Outside trials, the two are the same. */
export function compose(layout: Layout, ground: Picture, picture: Picture = ground): Figure {
  const frame = {
    x: layout.width / 2,
    y: layout.height / 2,
    width: layout.width + MARGIN,
    height: layout.height + 2 * MARGIN,
  };
  const places = new Map(ground.states.map(({ key }, i) => [key, layout.states[i]!]));
  const states = new Map<number, FigureState>(
    picture.states.map((facts) => [
      facts.key,
      { facts, ...places.get(facts.key)!, ...stateSize(facts), ...stateText(facts), opacity: 1 },
    ]),
  );
  if (!groundRoutes.has(layout)) groundRoutes.set(layout, routesOf(layout, ground, frame));
  const routes = groundRoutes.get(layout)!;
  const laidOut = new Map(
    ground.arrows.map((arrow, i) => [arrowId(arrow), { ...routes[i]!, texts: arrow.texts }]),
  );
  const arrows: FigureArrow[] = [];
  const around = { frame, states: [...states.values()], routes: arrows };
  const isNew = (arrow: { from: number; to: number }): number =>
    Number(!laidOut.has(arrowId(arrow)));
  for (const arrow of picture.arrows.toSorted((a, b) => isNew(a) - isNew(b))) {
    const [from, to, known] = [
      states.get(arrow.from)!,
      states.get(arrow.to)!,
      laidOut.get(arrowId(arrow)),
    ];
    const lines = arrowLines(arrow);
    const size = labelSize(lines);
    const { points, label } = known ?? route(from, to, size, around);
    arrows.push({
      from: arrow.from,
      to: arrow.to,
      lines,
      points: fromOutlineToOutline(points, from, to),
      label: { ...label, ...size },
      moved: known?.texts.length !== arrow.texts.length,
      opacity: 1,
    });
  }
  return { frame, states: around.states, arrows };
}
