import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { selectField } from "../../base/fields.ts";
import { Part } from "../../base/part.ts";
import { count } from "../../base/wording.ts";
import "../../drawing/diagram.ts";
import type { AutomatonStep, Options } from "../../library/index.ts";
import { Playback } from "../../player/playback.ts";
import { learningStatus } from "../../player/stage.ts";
import { Session } from "../../workers/core.ts";
import { biasOf, withUsualPruning } from "../algorithm.ts";
import type { SampleFacts } from "../session.ts";
import { biasChoices, methodChoices } from "../settings.ts";
import "./word-map.ts";

/** One column of a comparison. Fires `rival-change` with options, and `rival-learn` once it has a new `machine`. */
@customElement("sf-rival")
export class Rival extends Part {
  @property({ attribute: false }) text = "";
  @property({ attribute: false }) options: Options = {};
  @property({ attribute: false }) target?: string;
  @property({ attribute: false }) classes: readonly string[] = [];
  @property() name = "";
  /** The learned machine's bytes, unless that is out of date. */
  machine?: Uint8Array;
  readonly #session = new Session("automata");

  readonly #playback = new Playback<AutomatonStep, SampleFacts>(this, {
    call: (use) => this.#session.call(use),
    dwell: () => 0,
    moved: () => undefined,
    learned: () => void this.#announce(),
  });

  async #announce(): Promise<void> {
    this.machine = await this.#playback.guard(this.#session.call((core) => core.machine()));
    this.emit("rival-learn");
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session.close();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { text, options } = this;
    const same =
      !changed.has("options") || JSON.stringify(changed.get("options")) === JSON.stringify(options);
    if (same && !changed.has("text")) return;
    this.machine = undefined;
    this.#playback.learn(() =>
      this.#session.call((core) => core.start(text, withUsualPruning(options))),
    );
  }

  protected override render(): TemplateResult {
    const { options, classes } = this;
    const { shown, problem } = this.#playback;
    const change = (changes: Options): void =>
      this.emit("rival-change", { ...options, ...changes });
    const picture = shown?.frame.picture;
    return html`<h2>
        ${this.name}
        <small
          >${picture && count(picture.stateCount, "state")}${picture?.partial ? ", partly drawn" : ""}</small
        >
      </h2>
      ${selectField("Bias", biasOf(options), [...biasChoices(classes), ["none", "None"]], (bias) => change({ bias }))}
      ${selectField("Method", options.method ?? "batch", methodChoices, (method) => change({ method }))}
      <div class="canvas ${problem ? "stale" : ""}">
        <sf-diagram
          label="Machine ${this.name}"
          .figure=${shown?.figure}
          .classes=${classes}
        ></sf-diagram>
        ${problem ? html`<p class="problem caption">${problem.message}</p>` : nothing}
        ${learningStatus(this.#playback)}
      </div>
      <sf-word-map
        still
        .session=${this.#session}
        .frame=${shown?.frame}
        .target=${this.target}
        .classes=${classes}
      ></sf-word-map>`;
  }
}
