// Outputs on their way towards the start: from where they waited, back along the arrows, to the
// arrow that writes them now.
import { nothing, svg, type SVGTemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Figure, FigureArrow } from "../drawing/figure.ts";
import { coordinates, type Point } from "../drawing/geometry.ts";
import { arrowLines, labelSize, type Size } from "../drawing/lettering.ts";
import type { TransducerFrame } from "../library/index.ts";
import { setText } from "./wording.ts";

const MOST_SOURCES = 6;

/** For the final states and stubs in the tree after an arrow, the way back to its label. */
function waysBack({ states, arrows }: Figure, goal: FigureArrow): Point[][] {
  const ways = new Map<number, Point[]>([[goal.to, [goal.label]]]);
  const found: Point[][] = [];
  for (const [key, onwards] of ways) {
    const state = states.find(({ facts }) => facts.key === key);
    if (!state) continue;
    const way = [state, ...onwards];
    if (state.facts.output !== undefined || state.facts.hidden !== undefined) found.push(way);
    for (const { from, to, points } of arrows)
      if (from === key && !ways.has(to)) ways.set(to, [...points.toReversed(), ...way]);
  }
  return found;
}

const pill = ({ width, height }: Size): SVGTemplateResult =>
  svg`<rect x=${-width / 2 - 2} y=${-height / 2} width=${width + 4} height=${height} rx="7" />`;

function flight(
  figure: Figure,
  goal: FigureArrow,
  output: string,
  sources: number,
): SVGTemplateResult {
  const lines = arrowLines({ from: goal.from, to: goal.to, texts: [output], more: 0 });
  const chip = (way: Point[]): SVGTemplateResult =>
    svg`<g class="chip" style=${styleMap({ "offset-path": `path("M${way.map(coordinates).join("L")}")` })}>
      ${pill(labelSize(lines))}<text y="5">${lines[0]}</text>
    </g>`;
  return svg`<g class="landing" transform="translate(${coordinates(goal.label)})">${pill(goal.label)}</g>
    ${waysBack(figure, goal).slice(0, sources).map(chip)}`;
}

/** What a frame adds to its figure. */
export function flights({ step, position }: TransducerFrame, figure: Figure): unknown {
  if (step.kind !== "onward" && step.kind !== "onwardTree") return nothing;
  const moving = (arrow: FigureArrow): string | undefined => {
    if (step.kind === "onward") {
      if (arrow.to !== step.state.key) return undefined;
      return step.cut.size === 1 ? step.cut.members[0] : setText(step.cut);
    }
    const written = arrow.lines[0]?.replace(/^.*?\//, "");
    return written === "λ" ? undefined : written;
  };
  // OSTIA fills all arrows at once, so one copy for each is enough to follow.
  const sources = step.kind === "onward" ? MOST_SOURCES : 1;
  const all = figure.arrows.map((arrow) => {
    const output = arrow.ghost ? undefined : moving(arrow);
    return output === undefined ? nothing : flight(figure, arrow, output, sources);
  });
  return keyed(position.scene, svg`<g class="flights" aria-hidden="true">${all}</g>`);
}
