// Draws learning curves. This file alone imports the plotting library, and is loaded on demand.
import { axisX, dot, gridY, line, type Markish, plot, ruleX } from "@observablehq/plot";
import { number } from "../base/wording.ts";
import type { CurvePoint } from "../library/index.ts";
import type { PlottedLearner } from "./learners.ts";
import type { Plotted } from "./plotted.ts";

const TONE = "var(--tone)";
const MOST_TICKS = 8;
const PIXELS_APART = 3;

/** `dx` sets it a little aside, so that equal curves do not hide each other. */
function curve(
  learner: PlottedLearner,
  all: CurvePoint[],
  plotted: Plotted,
  dx: number,
): Markish[] {
  const points = all.filter((point) => point.learner === learner.name);
  const scattered = points.filter((point) => plotted.of(point).deviation);
  const y = (point: CurvePoint): number => plotted.of(point).mean;
  const end = (side: number) => (point: CurvePoint) =>
    Math.max(0, Math.min(100, y(point) + side * plotted.of(point).deviation!));
  const shared = { x: "size", dx, className: learner.tone };
  const title = (point: CurvePoint): string =>
    `${learner.name}: ${y(point).toFixed(1)} from ${point.size} examples`;
  return [
    ruleX(scattered, { ...shared, y1: end(-1), y2: end(1), stroke: TONE, strokeOpacity: 0.45 }),
    line(points, { ...shared, y, stroke: TONE, strokeWidth: 1.8 }),
    dot(points, { ...shared, y, fill: TONE, symbol: learner.symbol, r: 4.5, title }),
  ];
}

/** The library labels its groups, which have no role. The picture speaks as a whole. */
function asImage(svg: Element, label: string): Element {
  svg.querySelectorAll("[aria-label]").forEach((group) => group.removeAttribute("aria-label"));
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", label);
  return svg;
}

export function curvesPlot(
  learners: PlottedLearner[],
  points: CurvePoint[],
  sizes: number[],
  plotted: Plotted,
  width: number,
): Element {
  const ticks = sizes.filter((_, at) => at % Math.ceil(sizes.length / MOST_TICKS) === 0);
  const aside = (at: number): number => (at - (learners.length - 1) / 2) * PIXELS_APART;
  const svg = plot({
    width,
    height: Math.max(280, Math.min(440, width * 0.55)),
    marginTop: 36,
    marginBottom: 48,
    className: "plot",
    x: {
      type: "log",
      domain: [sizes[0]!, sizes.at(-1)!],
      inset: 18,
    },
    y: {
      label: plotted.axis,
      labelArrow: false,
      nice: true,
      ticks: 6,
      zero: !plotted.percent,
      tickSize: 0,
    },
    marks: [
      // The scale would leave some ticks of a logarithmic axis unlabelled.
      axisX(ticks, {
        text: number,
        label: "Examples in the sample",
        labelAnchor: "center",
        labelArrow: false,
      }),

      gridY({ ticks: 6 }),
      ...learners.flatMap((learner, at) => curve(learner, points, plotted, aside(at))),
    ],
  });
  return asImage(svg, `${plotted.axis}, against the number of examples`);
}

/** A learner's mark, for the legend. */
export function swatch({ tone, symbol }: PlottedLearner): Element {
  const mark = dot([0], { className: tone, fill: TONE, symbol, r: 4.5, frameAnchor: "middle" });
  return asImage(plot({ width: 18, height: 18, margin: 0, marks: [mark] }), symbol);
}
