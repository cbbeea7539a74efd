// The parts that every watched run has: the drawing with its player, the story, the table.
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { count } from "../base/wording.ts";
import "../drawing/diagram.ts";
import type { Figure } from "../drawing/figure.ts";
import "../drawing/table.ts";
import type { Path, PictureState } from "../wasm/statefold.js";
import { controls } from "./controls.ts";
import type { Playback } from "./playback.ts";

type StateEvent = CustomEvent<PictureState | undefined>;

export interface StageOptions {
  classes?: readonly string[];
  /** Lit instead of the step's own paths. */
  paths?: readonly Path[];
  selected?: readonly number[];
  /** Stands at the foot of the drawing. */
  legend?: unknown;
  /** Draws more on top of the figure. */
  decorate?: (figure: Figure) => unknown;
  /** Floats over the drawing. */
  overlay?: unknown;
  /** Stand above and below the drawing. */
  above?: unknown;
  below?: unknown;
  /** If given, states can be dragged onto each other. */
  drop?: (keys: [number, number]) => void;
  /** Hears of a state that is picked, or of none. */
  pick?: (state: PictureState | undefined) => void;
  hover?: (state: PictureState | undefined) => void;
}

export function learningStatus(playback: Playback<unknown>): unknown {
  if (playback.progress !== undefined) {
    return html`<div class="status learning">
      <label>Learning… <progress value=${playback.progress || nothing}></progress></label>
      <button @click=${() => playback.cancel()}>Cancel</button>
    </div>`;
  }
  if (!playback.interrupted) return nothing;
  return html`<div class="status" role="status">
    Learning was stopped.${playback.shown ? " This is the earlier machine." : ""}
    <button @click=${() => playback.retry()}>Learn again</button>
  </div>`;
}

export function stage(playback: Playback<unknown>, options: StageOptions = {}): TemplateResult {
  const { shown, problem, interrupted, progress } = playback;
  const picture = shown?.frame.picture;
  return html`<section
    class="stage"
    aria-label="Machine"
    aria-busy=${progress !== undefined}
    style=${styleMap({ "--speed": playback.speed })}
  >
    ${options.above}
    <div class="canvas ${problem || interrupted ? "stale" : ""}">
      <sf-diagram
        .duration=${shown?.duration ?? 0}
        .growing=${shown?.growing ?? false}
        .figure=${shown?.figure}
        .paths=${options.paths ?? shown?.frame.paths ?? []}
        .classes=${options.classes ?? []}
        .selected=${options.selected ?? []}
        .decorate=${options.decorate}
        ?movable=${options.drop !== undefined}
        @state-drop=${({ detail }: CustomEvent<[number, number]>) => options.drop?.(detail)}
        @state-pick=${({ detail }: StateEvent) => (detail?.hidden ? playback.lookInto(detail) : options.pick?.(detail))}
        @state-hover=${({ detail }: StateEvent) => options.hover?.(detail?.hidden ? undefined : detail)}
      ></sf-diagram>
      ${picture?.partial ? html`<p class="caption">Part of ${count(picture.stateCount, "state")}.${shown?.frame.beats === 1 ? " Pick a dotted group to look inside." : ""}</p>` : nothing}
      ${options.overlay} ${learningStatus(playback)} ${options.legend}
    </div>
    ${options.below} ${controls(playback)}
  </section>`;
}

/** A step in words. */
export interface Narration {
  title: unknown;
  sentence: unknown;
  /** The line of the algorithm that is lit. */
  line?: string;
  /** How the step differs from the paper. */
  departure?: string;
  /** What a written solution has in place of the sentence: `""` if that only accompanies the motion. */
  written?: unknown;
}

/** Takes the place of a step's words, which would be untrue of the input as it stands. */
export const OUTDATED: Narration = {
  title: "This input is not learned",
  sentence: "The message by the input says why. The faded machine is the one from before.",
};

/** An algorithm as the page lists it. */
export interface Listing {
  title: string;
  lines: { id: string; depth: number; text: string }[];
}

/** `method` chooses the algorithm. `aside` stands between the sentence and the algorithm. */
export function story(
  narration: Narration | undefined,
  listing: Listing,
  method: unknown,
  aside?: unknown,
): TemplateResult {
  const line = ({ id, depth, text }: Listing["lines"][number]): TemplateResult =>
    html`<li class="depth-${depth}" aria-current=${id === narration?.line ? "step" : nothing}>
      ${text}
    </li>`;
  return html`<div class="narration" role="status" aria-label="This step">
      <p class="headline">${narration?.title}</p>
      <p class="sentence">${narration?.sentence}</p>
      ${narration?.departure ? html`<p class="departure">Unlike the paper: ${narration.departure}</p>` : nothing}
    </div>
    ${aside}
    <div class="algorithm">
      ${method ? html`<div class="method">${method}</div>` : nothing}
      <div class="listing">
        <h2>${listing.title}</h2>
        <ol>
          ${listing.lines.map(line)}
        </ol>
      </div>
    </div>`;
}

/** A screen reader always has the table. Others see it on request, or when the drawing is partial. */
export function table(playback: Playback<unknown>, wanted: boolean): TemplateResult {
  const visible = wanted || playback.shown?.frame.picture.partial;
  return html`<sf-table class=${visible ? "" : "unseen"} .source=${playback.table}></sf-table>`;
}
