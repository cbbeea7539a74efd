import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { tone } from "../drawing/shapes.ts";
import "../editor/text-box.ts";
import type { AutomatonStep, Options } from "../library/index.ts";
import { Playback } from "../player/playback.ts";
import { stage, story, table } from "../player/stage.ts";
import { checkbox, textField } from "../playground/fields.ts";
import { Workbench } from "../playground/workbench.ts";
import { Session } from "../workers/core.ts";
import { BATCH } from "./algorithm.ts";
import { dwell, narrate } from "./narration.ts";
import { legend, readingNote, stateCard, verdict } from "./notes.ts";
import { Probes } from "./probes.ts";
import type { SampleFacts } from "./session.ts";
import { biasPicker, furtherSettings } from "./settings.ts";
import type { AutomataState } from "./state.ts";

const SIGNS = ["+", "-"];

@customElement("sf-automata")
export class AutomataWorkbench extends Workbench<AutomataState> {
  @state() private tableWanted = false;
  readonly #session = new Session("automata");

  override readonly playback = new Playback<AutomatonStep, SampleFacts>(this, {
    call: (use) => this.#session.call(use),
    dwell,
    moved: (step) => this.emit("state-change", { step }),
    learned: () => void this.#probes.tryWord(this.state.word, false),
  });

  readonly #probes: Probes = new Probes(this, this.#session, this.playback);

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.#learn();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session.close();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("state")) return;
    const [before, { text, options, word, step }] = [changed.get("state"), this.state];
    if (text !== before?.text || options !== before.options) this.#learn();
    else if (word !== before.word) void this.#probes.tryWord(word, true);
    else this.playback.follow(step);
  }

  #learn(): void {
    const { text, options, step } = this.state;
    this.playback.learn(() => this.#session.call((core) => core.start(text, options)), step);
  }

  get #classes(): readonly string[] {
    return this.playback.facts?.classes ?? SIGNS;
  }

  readonly #changeOptions = (changes: Options): void =>
    this.edit({ options: { ...this.state.options, ...changes } });

  /** The lines of the sample that the step, or what the visitor points at, is about. */
  #litLines(): Map<number, string> {
    const { pointed, hovered, picked } = this.#probes;
    const step = this.playback.shown?.frame.step;
    const clashing =
      step?.kind === "trial" && step.phase.kind === "clash" ? step.phase.examples : [];
    return new Map([
      ...((hovered ?? picked?.contents)?.lines ?? []).map(
        (line) => [line, tone(undefined)] as const,
      ),
      ...(pointed ? [[pointed.line, tone(pointed.walk.class, this.#classes)] as const] : []),
      ...clashing.map((example) => [example.line, tone(example.class, this.#classes)] as const),
    ]);
  }

  #inputs(): TemplateResult {
    const { playback, state } = this;
    return html`<section class="inputs" aria-label="Input">
      <div class="main-input">
        ${this.inputHeading("Sample")}
        <sf-text-box
          label="Sample"
          placeholder=${"+ ab\n+ abab\n- a"}
          .text=${state.text}
          .problem=${playback.problem}
          .lit=${this.#litLines()}
          @text-change=${({ detail }: CustomEvent<string>) => this.edit({ text: detail })}
          @line-point=${({ detail }: CustomEvent<number | undefined>) => this.#probes.point(detail)}
        ></sf-text-box>
        ${playback.problem ? nothing : readingNote(playback.facts)}
      </div>
      ${biasPicker(state.options, this.#classes, this.#changeOptions)}
      <div>
        ${textField("Try a word", state.word ?? "", (word) => this.emit("state-change", { word }), "λ is the empty word")}
        <output class="verdict">${verdict(this.#probes.tried, playback.facts)}</output>
      </div>
    </section>`;
  }

  #stage(): TemplateResult {
    const { pointed, tried, picked } = this.#probes;
    const walk = pointed?.walk ?? (this.playback.atEnd ? tried?.value : undefined);
    return stage(this.playback, {
      classes: this.#classes,
      paths: walk && [{ class: walk.class, states: walk.states }],
      selected: picked ? [picked.state.key] : [],
      legend: legend(this.#classes),
      overlay:
        picked && stateCard(picked.state, picked.contents, () => this.#probes.pick(undefined)),
      pick: (state) => void this.#probes.pick(state),
      hover: (state) => void this.#probes.hover(state),
    });
  }

  #story(): TemplateResult {
    const frame = this.playback.shown?.frame;
    return html`<section class="story" aria-label="Explanation" tabindex="-1">
      ${story(frame && narrate(frame, this.#classes), BATCH)}
      <details class="more">
        <summary>More</summary>
        ${furtherSettings(this.state.options, this.#changeOptions)}
        ${checkbox("Show the transition table", this.tableWanted, (wanted) => (this.tableWanted = wanted))}
      </details>
      ${table(this.playback, this.tableWanted)}
    </section>`;
  }

  protected override render(): TemplateResult {
    return html`${this.#inputs()}${this.#stage()}${this.#story()}`;
  }
}
