// The drawings of the theory playground, one or two at a time.
import { html, nothing, type TemplateResult } from "lit";
import { count } from "../base/wording.ts";
import "../drawing/diagram.ts";
import type { Figure } from "../drawing/figure.ts";
import { legend } from "../drawing/legend.ts";
import type { PictureState } from "../wasm/statefold.js";
import type { Panel, Report } from "./session.ts";

/** Two figures stand side by side while neither is wider than this. */
const NARROW = 560;

export interface Drawn extends Report {
  /** One for each panel. */
  figures: Figure[];
}

export interface PanelOptions {
  /** The names of the picked states. */
  picked: string[];
  stale: boolean;
  /** Whether the second machine of a comparison has a text of its own. */
  hasOther: boolean;
  pick: (state: PictureState | undefined) => void;
  /** Hears of a state that a large machine is to be drawn around. */
  lookAround: (panel: number, key: number) => void;
}

function titles({ view, other }: Report, hasOther: boolean): string[] {
  if (view === "canonical") return ["A(L)", "U(L)"];
  if (view !== "compare") return [];
  const second = other?.source === "sample" ? "The sample’s machine" : "The other machine";
  return ["This machine", hasOther ? second : "As it was typed"];
}

export function panels(drawn: Drawn, options: PanelOptions): TemplateResult {
  const named = titles(drawn, options.hasOther);
  const panel = ({ picture, paths, selected, classes }: Panel, at: number): TemplateResult => {
    const picked = picture.states.filter(({ name }) => options.picked.includes(name));
    const pick = ({ detail }: CustomEvent<PictureState | undefined>): void =>
      detail?.hidden
        ? options.lookAround(at, picture.arrows.find(({ to }) => to === detail.key)!.from)
        : options.pick(detail);
    const caption = html`<p class="caption">
      ${named[at] ? html`<b>${named[at]}</b>` : nothing} ${picture.partial ? "Part of" : ""}
      ${count(picture.stateCount, "state")}
    </p>`;
    return html`<div
      class="canvas ${options.stale ? "stale" : ""} ${selected.length > 0 ? "wordless" : ""}"
    >
      <sf-diagram
        label=${named[at] ?? "The machine"}
        .figure=${drawn.figures[at]}
        .paths=${paths}
        .classes=${classes}
        .selected=${[...selected, ...picked.map(({ key }) => key)]}
        @state-pick=${pick}
      ></sf-diagram>
      ${named[at] || picture.partial ? caption : nothing}
      ${drawn.panels.length === 1 ? legend(classes) : nothing}
    </div>`;
  };
  const beside =
    drawn.figures.length > 1 && drawn.figures.every(({ frame }) => frame.width <= NARROW);
  return html`<div class="panels ${beside ? "beside" : ""}">${drawn.panels.map(panel)}</div>`;
}
