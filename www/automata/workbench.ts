import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { COLOURS_KEY, LABELS_KEY, legend } from "../drawing/legend.ts";
import { isSign } from "../drawing/lettering.ts";
import { tone } from "../drawing/shapes.ts";
import "../editor/text-box.ts";
import "./explore/compare.ts";
import { Explorer } from "./explore/explorer.ts";
import { handOf, handPanel, optionsInForce, YOUR_TURN } from "./explore/hand.ts";
import "./explore/target.ts";

import type { NewExample } from "./explore/word-map.ts";
import type { AutomatonFrame, AutomatonStep, Options } from "../library/index.ts";
import { Playback } from "../player/playback.ts";
import { OUTDATED, stage, story, table } from "../player/stage.ts";
import { checkbox, textField, viewSwitch } from "../base/fields.ts";
import { Workbench } from "../playground/workbench.ts";
import "../search-space/search-space.ts";
import type { PictureState } from "../wasm/statefold.js";
import { Session } from "../workers/core.ts";
import { BY_HAND, METHODS } from "./algorithm.ts";
import { dwell, narrate, witnesses } from "./narration.ts";
import { apartCard, readingNote, stateCard, verdict } from "./notes.ts";
import { Probes } from "./probes.ts";
import type { SampleFacts } from "./session.ts";
import { biasPicker, furtherSettings, methodPicker } from "./settings.ts";
import type { AutomataState, View } from "./state.ts";
import { surveyTable } from "./surveys.ts";

const SIGNS = ["+", "-"];

const VIEWS: [View | undefined, string][] = [
  [undefined, "Watch"],
  ["map", "Word map"],
  ["target", "Target"],
  ["compare", "Compare"],
  ["hand", "Merge by hand"],
  ["space", "Search space"],
];

@customElement("sf-automata")
export class AutomataWorkbench extends Workbench<AutomataState> {
  @state() private tableWanted = false;
  readonly #session = new Session("automata");
  #playOnceLearned = false;
  /** Kept here, since a second pick may come before the worker has described the first. */
  #picked?: { frame?: AutomatonFrame; state: PictureState };

  override readonly playback = new Playback<AutomatonStep, SampleFacts>(this, {
    call: (use) => this.#session.call(use),
    dwell,
    moved: (step) => this.emit("state-change", { step }),
    learned: () => void this.#probes.tryWord(this.state.word, false),
  });

  readonly #probes: Probes = new Probes(this, this.#session, this.playback);

  readonly #explorer: Explorer = new Explorer(this, this.#session, (changes, play = false) => {
    this.#playOnceLearned = play;
    this.edit(changes);
  });

  constructor() {
    super();
    this.addEventListener(
      "example-add",
      (event) => void this.#explorer.add((event as CustomEvent<NewExample>).detail),
    );
  }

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
    const [before, { text, word, step }] = [changed.get("state"), this.state];
    const settings = (state: AutomataState): string => JSON.stringify(optionsInForce(state));
    if (text !== before?.text || settings(this.state) !== settings(before)) return this.#learn();
    if (word !== before.word) void this.#probes.tryWord(word, true);
    this.playback.follow(step);
  }

  #learn(): void {
    const [{ text, step }, options] = [this.state, optionsInForce(this.state)];
    this.playback.learn(
      () => this.#session.call((core) => core.start(text, options)),
      step,
      this.#playOnceLearned,
    );
    this.#playOnceLearned = false;
  }

  get #classes(): readonly string[] {
    return this.playback.facts?.classes ?? SIGNS;
  }

  readonly #changeOptions = (changes: Options): void =>
    this.edit({ options: { ...this.state.options, ...changes } });

  /** The lines of the sample that the step, or what the visitor points at, is about. */
  #litLines(): Map<number, string> {
    const [pointed, hovered, picked] = [
      this.#probes.pointed.answer,
      this.#probes.hovered.answer,
      this.#probes.picked.answer,
    ];
    const frame = this.#explorer.apart?.outcome ?? this.playback.shown?.frame;
    return new Map([
      ...((hovered ?? picked?.contents)?.lines ?? []).map(
        (line) => [line, tone(undefined)] as const,
      ),
      ...(pointed ? [[pointed.line, tone(pointed.walk.class, this.#classes)] as const] : []),
      ...witnesses(frame?.step).map(
        (example) => [example.line, tone(example.class, this.#classes)] as const,
      ),
    ]);
  }

  #inputs(): TemplateResult {
    const { playback, state } = this;
    const learning = html`${biasPicker(state.options, this.#classes, this.#changeOptions)}
      <div>
        ${textField("Try a word", state.word ?? "", (word) => this.emit("state-change", { word }), "λ is the empty word")}
        <output class="verdict">${verdict(this.#probes.tried, playback.facts)}</output>
      </div>`;
    return html`<section class="inputs" aria-label="Input">
      <div class="main-input">
        ${this.inputHeading("Sample")}
        <sf-text-box
          label="Sample"
          placeholder=${"+ ab\n+ abab\n- a"}
          .text=${state.text}
          .problem=${playback.problem}
          .lit=${this.#litLines()}
          .notes=${this.#probes.verdicts}
          @text-change=${({ detail }: CustomEvent<string>) => this.edit({ text: detail })}
          @line-point=${({ detail }: CustomEvent<number | undefined>) => this.#probes.pointed.ask(detail)}
        ></sf-text-box>
        ${playback.problem ? nothing : readingNote(playback.facts)}
      </div>
      ${this.#wideView() ? nothing : learning}
    </section>`;
  }

  /** A first state shows what is inside it. A second makes a pair with the first. */
  #pick(second: PictureState | undefined): void {
    const frame = this.playback.shown?.frame;
    const first = this.#picked?.frame === frame ? this.#picked?.state : undefined;
    const paired = first && second && first.key !== second.key;
    if (paired) void this.#explorer.pair([first.key, second.key]);
    this.#explorer.apart = undefined;
    this.#picked = second && !first ? { frame, state: second } : undefined;
    void this.#probes.picked.ask(this.#picked?.state);
  }

  #card(): unknown {
    const [picked, { apart, yourTurn }] = [this.#probes.picked.answer, this.#explorer];
    const close = (): void => this.#pick(undefined);
    if (apart) return apartCard(apart.outcome, this.#classes, close);
    return picked && !yourTurn ? stateCard(picked.state, picked.contents, close) : nothing;
  }

  #views(): TemplateResult {
    // Merging by hand has a run of its own, so the step does not carry over.
    return viewSwitch(VIEWS, this.state.view, (view) =>
      [view, this.state.view].includes("hand")
        ? this.edit({ view })
        : this.emit("state-change", { view }),
    );
  }

  #stage(): TemplateResult {
    const [{ pointed, tried, picked }, { apart, hinted, yourTurn }] = [
      this.#probes,
      this.#explorer,
    ];
    const { view, target } = this.state;
    const walk = pointed.answer?.walk ?? (this.playback.atEnd ? tried?.value : undefined);
    const map = html`<sf-word-map
      .session=${this.#session}
      .frame=${this.playback.shown?.frame}
      .target=${target}
      .classes=${this.#classes}
    ></sf-word-map>`;
    const coloured = this.playback.shown?.frame.ground.states.some(({ colour }) => colour);
    const key = coloured ? COLOURS_KEY : this.#classes.every(isSign) ? LABELS_KEY : nothing;
    return stage(this.playback, {
      classes: this.#classes,
      paths: walk && [{ class: walk.class, states: walk.states }],
      selected: apart?.move ?? (picked.answer ? [picked.answer.state.key] : hinted),
      legend: legend(this.#classes, key),
      overlay: this.#card(),
      above: this.#views(),
      below: view === "map" || view === "target" ? map : nothing,
      pick: (state) => this.#pick(state),
      hover: (state) => void this.#probes.hovered.ask(state),
      drop: yourTurn ? (move) => void this.#explorer.pair(move) : undefined,
    });
  }

  #sidePanel(): unknown {
    const { state, playback } = this;
    const { note, changeHand, hint } = this.#explorer;
    if (state.view === "hand")
      return handPanel(handOf(state), playback.atEnd ? note : nothing, changeHand, hint);
    if (state.view !== "target") return nothing;
    const current = playback.progress === undefined && !playback.problem && !playback.interrupted;
    return html`<sf-target
      .session=${this.#session}
      .target=${state.target ?? ""}
      .secret=${state.secret ?? false}
      .facts=${current ? playback.facts : undefined}
    ></sf-target>`;
  }

  #story(): TemplateResult {
    const { view, options } = this.state;
    const frame = this.playback.shown?.frame;
    const waiting = this.#explorer.yourTurn && frame?.step.kind === "done";
    const told =
      frame &&
      (this.playback.problem ? OUTDATED : waiting ? YOUR_TURN : narrate(frame, this.#classes));
    const listing =
      view === "hand" ? BY_HAND : (METHODS[options.method ?? "batch"] ?? METHODS.batch).listing;
    const method = view === "hand" ? undefined : methodPicker(options, this.#changeOptions);
    return html`<section class="story" aria-label="Explanation" tabindex="-1">
      ${story(told, listing, method, [frame?.step.kind === "survey" ? surveyTable(frame.step.survey) : nothing, this.#sidePanel()])}
      <details class="more">
        <summary>More</summary>
        <div>
          ${furtherSettings(options, this.#changeOptions)}
          ${checkbox("Show the transition table", this.tableWanted, (wanted) => (this.tableWanted = wanted))}
        </div>
      </details>
      ${table(this.playback, this.tableWanted)}
    </section>`;
  }

  /** A view that takes the place of both the drawing and the story. */
  #wideView(): TemplateResult | undefined {
    const { view, text, target, rivals } = this.state;
    if (view === "space") {
      const take = ({ detail }: CustomEvent<string>): void =>
        this.replace({ text: detail }, "A tiny sample took your sample’s place.");
      return html`<sf-search-space .text=${text} @sample-pick=${take}></sf-search-space>`;
    }
    if (view !== "compare") return undefined;
    return html`<sf-compare
      .session=${this.#session}
      .text=${text}
      .target=${target}
      .rivals=${rivals}
      .classes=${this.#classes}
    ></sf-compare>`;
  }

  protected override render(): TemplateResult {
    const wide = this.#wideView();
    return html`${this.#inputs()}
    ${wide ? html`<section class="wide" aria-label="Exploration">${this.#views()}${wide}</section>` : html`${this.#stage()}${this.#story()}`}`;
  }
}
