// A figure as SVG.
import { nothing, svg, type SVGTemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Colour, Path } from "../wasm/statefold.js";
import {
  arrowBetween,
  arrowId,
  type Figure,
  type FigureArrow,
  type FigureState,
  holder,
  SQUARE_INSET,
} from "./figure.ts";
import { coordinates, cutStart, distance, type Point, smoothPath } from "./geometry.ts";
import { isSign, labelText, LINE_HEIGHT, printed } from "./lettering.ts";

const HEAD_LENGTH = 9;
const NAMED_TONES = 6;
const LETTERS = { red: "R", blue: "B" };

/** The CSS class that colours a class of words. */
export function tone(name: string | undefined, classes: readonly string[] = []): string {
  if (name === undefined) return "tone-unknown";
  if (isSign(name)) return name === "+" ? "tone-positive" : "tone-negative";
  return `tone-${Math.max(0, classes.filter((other) => !isSign(other)).indexOf(name)) % NAMED_TONES}`;
}

function shaftAndHead(points: Point[]): SVGTemplateResult {
  const tip = points.at(-1)!;
  const shaft = cutStart(
    points.toReversed(),
    (point) => distance(point, tip) < HEAD_LENGTH - 3,
  ).toReversed();
  const neck = shaft.at(-1)!;
  const degrees = (Math.atan2(tip.y - neck.y, tip.x - neck.x) * 180) / Math.PI;
  return svg`<path class="shaft" d=${smoothPath(shaft)} />
    <path class="head" d="M0 0L-${HEAD_LENGTH} 3.7Q-6.4 0 -${HEAD_LENGTH} -3.7Z"
      transform="translate(${coordinates(tip)}) rotate(${degrees.toFixed(1)})" />`;
}

function arrowShape({ points, lines, label, moved, opacity }: FigureArrow): SVGTemplateResult {
  const baseline = (line: number): number =>
    label.y + (line - (lines.length - 1) / 2) * LINE_HEIGHT + 5;
  return svg`<g class="arrow ${moved ? "moved" : ""}" opacity=${opacity}>
    ${shaftAndHead(points)}
    ${lines.map((line, i) => svg`<text class="symbols" x=${label.x.toFixed(1)} y=${baseline(i).toFixed(1)}>${line}</text>`)}
  </g>`;
}

function outline(
  { width, height }: FigureState,
  kind: string,
  inset: number,
  radius?: number,
): SVGTemplateResult {
  const [w, h] = [width - 2 * inset, height - 2 * inset];
  return svg`<rect class=${kind} x=${-w / 2} y=${-h / 2} width=${w} height=${h} rx=${radius ?? h / 2} />`;
}

/** A letter at the state's foot, since its outline has the colour of its class. */
function badge({ width, height }: FigureState, colour: Colour): SVGTemplateResult {
  return svg`<g class="badge ${colour}" transform="translate(${width / 2 - 4} ${height / 2 - 4})">
    <circle r="8.5" /><text y="4">${LETTERS[colour]}</text>
  </g>`;
}

function describe({ facts, name, note }: FigureState): string {
  const { colour } = facts;
  if (facts.hidden !== undefined) return `${name} more states`;
  const finals = facts.marks.map(
    (mark) => ({ "+": "accepting", "-": "rejecting" })[mark] ?? `final for ${mark}`,
  );
  const title = ["State", name, note, colour && `${LETTERS[colour]} (${colour})`]
    .filter(Boolean)
    .join(" ");
  return [title, facts.initial && "initial", ...finals].filter(Boolean).join(", ");
}

function stateShape(
  state: FigureState,
  isFirst: boolean,
  { classes, selected, interactive }: ShapeOptions,
): SVGTemplateResult {
  const { facts, name, note, width, ghost } = state;
  const stub = facts.hidden !== undefined;
  const square = facts.marks.includes("-");
  const kinds = [
    stub ? "stub" : "state",
    tone(facts.marks.length === 1 ? facts.marks[0] : undefined, classes),
    facts.role ?? "",
    facts.settled ? "settled" : "",
    selected?.includes(facts.key) ? "selected" : "",
  ];
  const usable = interactive && !ghost;
  const entry = [-30, -15, -1.5].map((x) => ({
    x: x - width / 2 + (square ? SQUARE_INSET : 0),
    y: 0,
  }));
  return svg`<g class=${kinds.join(" ")} transform="translate(${coordinates(state)})" opacity=${state.opacity}
      data-state=${stub || ghost ? nothing : facts.name} data-key=${ghost ? nothing : facts.key}
      role=${usable ? "button" : nothing} tabindex=${usable ? (isFirst ? 0 : -1) : nothing}
      aria-label=${usable ? describe(state) : nothing}>
    ${facts.initial ? svg`<g class="arrow">${shaftAndHead(entry)}</g>` : nothing}
    ${square ? outline(state, "halo", SQUARE_INSET - 6, 8) : outline(state, "halo", -6)}
    ${square ? outline(state, "body", SQUARE_INSET, 2) : outline(state, "body", 0)}
    ${facts.marks.some((mark) => mark !== "-") ? outline(state, "ring", square ? 5 : 3.5) : nothing}
    <text class="name" y=${note ? 1.5 : 5}>${name}</text>
    ${note ? svg`<text class="note" y="14.5">${note}</text>` : nothing}
    ${facts.colour ? badge(state, facts.colour) : nothing}
  </g>`;
}

function pathShape(
  figure: Figure,
  path: Path,
  index: number,
  { classes }: ShapeOptions,
): SVGTemplateResult {
  const hops = path.states.slice(1).map((to, i) => arrowBetween(figure, path.states[i]!, to));
  const lit = [...new Set(hops)].filter((arrow) => arrow !== undefined);
  return svg`<g class="trail trail-${index} ${tone(path.class, classes)}">
    ${lit.map((arrow) => svg`<path d=${smoothPath(arrow.points)} />`)}
  </g>`;
}

/** A counter that runs along a path, as far back as that is drawn, and rests where it ends. */
function runner(figure: Figure, path: Path, index: number, { classes }: ShapeOptions): unknown {
  const end = holder(figure, path.states.at(-1) ?? -1);
  if (!end) return nothing;
  const hops = path.states.slice(1).map((to, i) => arrowBetween(figure, path.states[i]!, to));
  const drawn = hops.slice(hops.lastIndexOf(undefined) + 1).filter((arrow) => arrow !== undefined);
  const rest = {
    x: end.x + (index === 0 ? 1 : -1) * (end.width / 2 - 3),
    y: end.y - end.height / 2 + 3,
  };
  const start = holder(figure, drawn[0]?.from ?? end.facts.key)!;
  const style = {
    "offset-path": `path("M${[start, ...drawn.flatMap((arrow) => arrow.points), rest].map(coordinates).join("L")}")`,
    "--hops": Math.min(drawn.length + 1, 8),
  };
  const sign = path.class === undefined ? "?" : labelText([printed(path.class)]);
  return keyed(
    `${path.class} ${path.states.join()}`,
    svg`<g class="runner ${tone(path.class, classes)}" style=${styleMap(style)}><circle r="8.5" /><text y="4">${sign}</text></g>`,
  );
}

export interface ShapeOptions {
  /** All classes, which decides their colours. */
  classes?: readonly string[];
  paths?: readonly Path[];
  /** The keys of states that the visitor has picked. */
  selected?: readonly number[];
  /** Whether states are buttons and paths have runners. */
  interactive?: boolean;
}

export function shapes(figure: Figure, options: ShapeOptions = {}): SVGTemplateResult {
  const { paths = [], interactive } = options;
  return svg`
    ${paths.map((path, i) => pathShape(figure, path, i, options))}
    ${repeat(figure.arrows, (arrow) => arrowId(arrow) + (arrow.ghost ? "-" : ""), arrowShape)}
    ${repeat(
      figure.states,
      ({ facts }) => facts.key,
      (state, i) => stateShape(state, i === 0, options),
    )}
    ${interactive ? paths.map((path, i) => runner(figure, path, i, options)) : nothing}`;
}
