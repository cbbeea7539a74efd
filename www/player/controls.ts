// The buttons and the timeline under the drawing.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import { number } from "../base/wording.ts";
import { END, type Playback, SPEEDS, START } from "./playback.ts";
import type { Outline } from "./run-session.ts";

const ICONS = {
  start: "M4 4h2v12H4zM16 4v12l-9-6z",
  back: "M12.6 4l1.4 1.4L9.4 10l4.6 4.6-1.4 1.4-6-6z",
  play: "M5 3v14l12-7z",
  pause: "M5 4h4v12H5zM11 4h4v12h-4z",
  forward: "M7.4 4L6 5.4l4.6 4.6L6 14.6 7.4 16l6-6z",
  merge: "M2 5v10l8-5zM14.5 6.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z",
  end: "M14 4h2v12h-2zM4 4v12l9-6z",
};

function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;
}

function button(
  name: keyof typeof ICONS,
  label: string,
  key: string,
  action: () => unknown,
): TemplateResult {
  return html`<button class="quiet" aria-label=${label} title="${label} (${key})" @click=${action}>
    ${icon(name)}
  </button>`;
}

function marks({ sceneCount, marks }: Outline): TemplateResult[] {
  const left = (scene: number): string => `${(100 * scene) / Math.max(1, sceneCount - 1)}%`;
  return marks.map(
    ({ scene, mark }) => html`<i class=${mark} style=${styleMap({ left: left(scene) })}></i>`,
  );
}

function timeline(playback: Playback<unknown>): TemplateResult {
  const { outline, shown } = playback;
  const last = (outline?.sceneCount ?? 1) - 1;
  const scene = shown?.frame.position.scene ?? last;
  const scrub = ({ target }: Event): void =>
    void playback.seek({ ...END, scene: (target as HTMLInputElement).valueAsNumber });
  return html`<div class="timeline ${(outline?.marks.length ?? 0) > 36 ? "crowded" : ""}">
    <div class="marks" aria-hidden="true">
      ${guard([outline], () => (outline ? marks(outline) : nothing))}
    </div>
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext="Stage ${number(scene + 1)} of ${number(last + 1)}"
      title="● a merge is made   × a merge is refused   ◆ a state stays"
      min="0"
      max=${last}
      .value=${live(String(scene))}
      @input=${scrub}
    />
  </div>`;
}

export function controls(playback: Playback<unknown>): TemplateResult {
  const { playing, speed } = playback;
  const chooseSpeed = ({ target }: Event): void =>
    playback.setSpeed(Number((target as HTMLSelectElement).value));
  return html`<div class="controls" role="group" aria-label="Player">
    <button
      class="primary play"
      title="Space"
      ?disabled=${!playback.shown}
      @click=${() => playback.toggle()}
    >
      ${icon(playing ? "pause" : "play")}${playing ? "Pause" : "Play"}
    </button>
    <div class="stepper">
      ${button("start", "Back to the start", "Home", () => playback.seek(START))}
      ${button("back", "Step back", "←", () => playback.step(-1))}
      ${button("forward", "Step forward", "→", () => playback.step(1))}
      ${button("merge", "Next accepted merge", "N", () => playback.nextMerge())}
      ${button("end", "Skip to the result", "End", () => playback.seek(END))}
    </div>
    ${timeline(playback)}
    <select class="quiet" aria-label="Speed" title="Speed (< and >)" @change=${chooseSpeed}>
      ${SPEEDS.map((option) => html`<option value=${option} .selected=${option === speed}>${option}×</option>`)}
    </select>
  </div>`;
}
