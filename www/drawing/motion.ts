// How one figure turns into the next.
import {
  arrowBetween,
  arrowId,
  type Figure,
  type FigureArrow,
  type FigureState,
  holder,
} from "./figure.ts";
import { between, boxBetween, mix, type Point } from "./geometry.ts";

/** The figure at a time from 0 to 1. */
export type Motion = (time: number) => Figure;

/** By this share of its way, a sliding state covers the one that takes it in. */
const ARRIVED = 0.9;

const ease = (t: number): number => (t < 0.5 ? 4 * t ** 3 : 1 - (2 - 2 * t) ** 3 / 2);

function stateBetween(from: FigureState, to: FigureState, t: number): FigureState {
  return { ...to, ...boxBetween(from, to, t), opacity: mix(from.opacity, to.opacity, t) };
}

function arrowAt(from: FigureArrow, to: FigureArrow, t: number): FigureArrow {
  const points = to.points.map((point, i) => between(from.points[i]!, point, t));
  return {
    ...to,
    points,
    label: boxBetween(from.label, to.label, t),
    opacity: mix(from.opacity, to.opacity, t),
  };
}

function placed(state: FigureState, { x, y }: Point, opacity: number): FigureState {
  return { ...state, x, y, opacity };
}

/** An arrow that has not come out of its state yet. */
function budding(arrow: FigureArrow): FigureArrow {
  const start = arrow.points[0]!;
  return {
    ...arrow,
    points: arrow.points.map(() => start),
    label: { ...arrow.label, ...start },
    opacity: 0,
  };
}

/** States slide onto those that take them in, or out of those that held them. Arrows follow. */
export function glide(before: Figure, after: Figure): Motion {
  const states = after.states.map((state): [FigureState, FigureState] => {
    const origin = holder(before, state.facts.key);
    return [origin ?? { ...state, opacity: 0 }, state];
  });
  const stays = new Set(after.states.map(({ facts }) => facts.key));
  const leaving = before.states
    .filter(({ facts, ghost }) => !ghost && !stays.has(facts.key))
    .map((state) => ({ state, heir: holder(after, state.facts.key) }));

  const old = before.arrows.filter((arrow) => !arrow.ghost);
  const heirs = new Map(old.map((arrow) => [arrow, arrowBetween(after, arrow.from, arrow.to)]));
  const arrows = after.arrows.map((arrow): [FigureArrow, FigureArrow] => {
    const origin =
      old.find((other) => arrowId(other) === arrowId(arrow)) ??
      old.find((other) => heirs.get(other) === arrow) ??
      arrowBetween(before, arrow.from, arrow.to);
    return [origin ?? { ...arrow, opacity: 0 }, arrow];
  });
  for (const [arrow, heir] of heirs) {
    if (arrows.some(([origin]) => origin === arrow)) continue;
    const { points, label } = heir ?? arrow;
    arrows.push([arrow, { ...arrow, points, label, opacity: 0, ghost: true }]);
  }

  // A state takes on another's answer when that arrives, and not before.
  const receiving = new Set(leaving.map(({ heir }) => heir));
  const waiting = (from: FigureState, to: FigureState): FigureState =>
    receiving.has(to)
      ? { ...to, note: from.note, facts: { ...to.facts, marks: from.facts.marks } }
      : to;

  return (time) => {
    const t = ease(time);
    // A state that is taken in stays solid until it has nearly arrived.
    const ghosts = leaving.map(({ state, heir }) => ({
      ...placed(
        state,
        between(state, heir ?? state, t),
        state.opacity * (1 - t ** (heir ? 12 : 1)),
      ),
      ghost: true,
    }));
    return {
      frame: boxBetween(before.frame, after.frame, t),
      states: [
        ...states.map(([from, to]) => stateBetween(from, t < ARRIVED ? waiting(from, to) : to, t)),
        ...ghosts,
      ],
      arrows: arrows.map(([from, to]) => arrowAt(from, to, t)),
    };
  };
}

/** A tree comes out of its root, level by level. */
export function grow(tree: Figure): Motion {
  const parents = new Map(tree.arrows.map(({ from, to }) => [to, from]));
  const depth = (key: number): number => {
    let steps = 0;
    for (let at = parents.get(key); at !== undefined && steps < parents.size; at = parents.get(at))
      steps++;
    return steps;
  };
  const depths = new Map(tree.states.map(({ facts }) => [facts.key, depth(facts.key)]));
  const levels = Math.max(...depths.values()) + 1;
  const buds = tree.states.map((state) =>
    placed(state, holder(tree, parents.get(state.facts.key) ?? -1) ?? state, 0),
  );
  return (time) => {
    const share = (key: number): number =>
      ease(Math.min(1, Math.max(0, time * levels - depths.get(key)!)));
    return {
      frame: tree.frame,
      states: tree.states.map((state, i) => stateBetween(buds[i]!, state, share(state.facts.key))),
      arrows: tree.arrows.map((arrow) => arrowAt(budding(arrow), arrow, share(arrow.to))),
    };
  };
}
