// Red and blue states, in which textbooks tell RPNI and its relatives.
import type { Colour } from "../drawing/shapes.ts";
import type { AutomatonFrame, Options } from "../library/index.ts";
import { biasOf, favoured, METHODS } from "./algorithm.ts";

/** By key. They are read from the ground, so they stay as they are throughout a trial. */
export function redAndBlue(
  { step, ground }: AutomatonFrame,
  options: Options,
): Map<number, Colour> {
  const over = step.kind === "done" || step.kind === "prune";
  if (over || !METHODS[options.method ?? "batch"]?.coloured) return new Map();
  const wanted = favoured(biasOf(options));
  const red = ground.states.filter(({ settled }) => settled).map(({ key }) => key);
  const next = ground.arrows.filter(({ from }) => red.includes(from)).map(({ to }) => to);
  // What a one-sided bias leaves out never gets a turn.
  const blue = ground.states.filter(
    ({ key, label }) => next.includes(key) && (wanted === undefined || label.includes(wanted)),
  );
  return new Map([
    ...blue.map(({ key }) => [key, "blue"] as const),
    ...red.map((key) => [key, "red"] as const),
  ]);
}
