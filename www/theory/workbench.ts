import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { checkbox, textField, viewSwitch } from "../base/fields.ts";
import { count } from "../base/wording.ts";
import "../drawing/table.ts";
import "../editor/text-box.ts";
import { Workbench } from "../playground/workbench.ts";
import "../search-space/search-space.ts";
import type { PictureState } from "../wasm/statefold.js";
import { findingList, traceNote } from "./findings.ts";
import { Inspection } from "./inspection.ts";
import { CANONICAL, expressionList, LABELS, sourceNote } from "./notes.ts";
import { merging, plainOperations, record, toggled, universalOperations } from "./operations.ts";
import { type Drawn, panels } from "./panels.ts";
import { applied, type Operation, type TheoryState, type View } from "./state.ts";

const VIEWS: Record<View, string> = {
  machine: "Machine",
  canonical: "A(L) and U(L)",
  compare: "Compare",
  space: "Search space",
};

/** With any of these, the machine is another one. */
const DEFINING = ["text", "syntax", "unmerged", "operations", "step", "view"] as const;

@customElement("sf-theory")
export class TheoryWorkbench extends Workbench<TheoryState> {
  /** The groups of states that are about to be merged. The last one is being filled. */
  @state() private picked: string[][] = [];
  @state() private tableWanted = false;
  @state() private moreOpen = false;
  readonly #inspection = new Inspection(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add("theory");
    if (this.hasUpdated) void this.#inspection.look(this.state, []);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#inspection.cancel();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("state")) return;
    if (DEFINING.some((key) => this.state[key] !== changed.get("state")?.[key])) this.picked = [];
    if (
      (["labelled", "written"] as const).some(
        (key) => this.state[key] && !changed.get("state")?.[key],
      )
    )
      this.moreOpen = true;
    void this.#inspection.look(this.state, []);
  }

  /** Changes what is shown of the machine. Unlike `edit`, it keeps the operations applied. */
  #set(changes: Partial<TheoryState>): void {
    this.emit("state-change", changes);
  }

  readonly #apply = (operation: Operation): void => {
    // An operation that failed makes way for the new one.
    const kept = applied(this.state).slice(0, this.#inspection.drawn?.failure ? -1 : undefined);
    const step = { scene: kept.length + 1, beat: 0 };
    this.#set({ operations: [...kept, operation], step, witness: undefined });
  };

  #type(text: string): void {
    const { view } = this.state;
    this.edit({ text, operations: undefined, view: view === "machine" ? undefined : view });
  }

  async #typeOut(): Promise<void> {
    const text = await this.#inspection.session.call((core) => core.write());
    if (text) this.replace({ text, operations: undefined }, "The machine is now the input.");
  }

  #pick(state: PictureState | undefined): void {
    if (state && this.#inspection.drawn?.view === "machine")
      this.picked = toggled(this.picked, state.name);
  }

  #lookAround(panel: number, key: number): void {
    void this.#inspection.look(this.state, panel === 0 ? [[key]] : [[], [key]]);
  }

  /** The settings that bear on what is typed. A text that cannot be read may need the syntax. */
  #readings(): TemplateResult {
    const { drawn, problem } = this.#inspection;
    const sources = [drawn?.source, drawn?.other?.source];
    const { syntax, unmerged = false, written } = this.state;
    // A machine's own text reads the same either way, so its operations stay.
    const change = (changes: Partial<TheoryState>): void =>
      drawn?.source === "machine" ? this.#set(changes) : this.edit(changes);
    const needsSyntax = sources.includes("regex") || written || problem || drawn?.other?.problem;
    const form = sources.includes("sample")
      ? "A path for each example"
      : sources.includes("regex") && "A state for each symbol";
    return html`${needsSyntax ? checkbox("+ means “or”, as in textbooks", syntax === "textbook", (on) => change({ syntax: on ? "textbook" : undefined })) : nothing}
    ${form ? checkbox(form, unmerged, (on) => change({ unmerged: on })) : nothing}`;
  }

  #otherInput({ other }: Drawn): TemplateResult {
    return html`<div class="main-input">
      <h2>Compare with</h2>
      <sf-text-box
        label="Compare with"
        placeholder="A machine, an expression or a sample"
        .text=${this.state.other ?? ""}
        .problem=${other?.problem}
        @text-change=${({ detail }: CustomEvent<string>) => this.#set({ other: detail })}
      ></sf-text-box>
    </div>`;
  }

  #inputs(): TemplateResult {
    const { drawn, problem } = this.#inspection;
    const trying = html`<div>
      ${textField("Try a word", this.state.word ?? "", (word) => this.#set({ word, witness: undefined }), "λ is the empty word")}
      <output class="verdict">${traceNote(drawn?.tried, drawn?.panels[0]?.classes ?? [])}</output>
    </div>`;
    return html`<section class="inputs" aria-label="Input">
      <div class="main-input">
        ${this.inputHeading(drawn?.source === "sample" ? "Sample" : "Machine")}
        <sf-text-box
          label="Machine, expression or sample"
          placeholder=${"0 -a-> 1\n1: +"}
          .text=${this.state.text}
          .problem=${problem}
          @text-change=${({ detail }: CustomEvent<string>) => this.#type(detail)}
        ></sf-text-box>
        <p class="hint source">${problem ? nothing : sourceNote(drawn, this.state.unmerged)}</p>
        ${drawn?.view === "space" ? nothing : this.#readings()}
      </div>
      ${drawn?.view === "compare" ? this.#otherInput(drawn) : nothing}
      ${drawn?.view === "space" ? nothing : trying}
    </section>`;
  }

  #views(current: View): TemplateResult {
    return viewSwitch(Object.entries(VIEWS) as [View, string][], current, (view) =>
      this.#set({ view }),
    );
  }

  #searchSpace(): TemplateResult {
    const take = ({ detail }: CustomEvent<string>): void =>
      this.replace(
        { text: detail, operations: undefined },
        "A tiny sample took the input’s place.",
      );
    const text = this.#inspection.drawn?.source === "sample" ? this.state.text : "";
    return html`<sf-search-space .text=${text} @sample-pick=${take}></sf-search-space>`;
  }

  #drawings(): TemplateResult {
    const { drawn, problem } = this.#inspection;
    const go = (scene: number): void => this.#set({ step: { scene, beat: 0 } });
    const options = {
      picked: this.picked.flat(),
      stale: problem !== undefined,
      hasOther: Boolean(this.state.other?.trim()),
      pick: (state: PictureState | undefined) => this.#pick(state),
      lookAround: (panel: number, key: number) => this.#lookAround(panel, key),
    };
    return html`${drawn ? panels(drawn, options) : html`<div></div>`}
      <div>
        <div role="alert">
          ${drawn?.failure ? html`<p class="problem">${drawn.failure}</p>` : nothing}
        </div>
        ${record(this.state.operations ?? [], applied(this.state).length, go)}
      </div>`;
  }

  #findings({ findings, lit }: Drawn): TemplateResult {
    return findingList(findings, lit, (witness) => this.#set({ witness }));
  }

  #machineStory(drawn: Drawn): TemplateResult {
    const { picture, classes } = drawn.panels[0]!;
    const { labelled = false, written = false } = this.state;
    return html`<div class="prose" role="status" aria-label="Properties">
        <p class="headline">${count(picture.stateCount, "state")}</p>
        ${this.#findings(drawn)}
      </div>
      <div class="changes">
        <h2>Change it</h2>
        ${plainOperations(this.#apply)}
        ${merging(this.picked, (blocks) => (this.picked = blocks), this.#apply)}
      </div>
      <details
        class="more"
        .open=${this.moreOpen}
        @toggle=${({ newState }: ToggleEvent) => (this.moreOpen = newState === "open")}
      >
        <summary>More</summary>
        ${checkbox("Write it as a regular expression", written, (on) => this.#set({ written: on }))}
        ${expressionList(drawn.expressions)}
        ${checkbox("Show the states’ labels", labelled, (on) => this.#set({ labelled: on }))}
        ${labelled ? LABELS : nothing}
        ${checkbox("Show the transition table", this.tableWanted, (on) => (this.tableWanted = on))}
        ${universalOperations(classes, this.#apply)}
        <button class="link" @click=${() => this.#typeOut()}>Edit this machine as text</button>
      </details>
      <sf-table
        class=${this.tableWanted || picture.partial ? "" : "unseen"}
        .source=${this.#inspection.table}
      ></sf-table>`;
  }

  #compareStory(drawn: Drawn): TemplateResult {
    const { reversed = false } = this.state;
    return html`<div class="prose" role="status" aria-label="Comparison">
        <p class="headline">
          ${reversed ? "The second" : "This machine"}, against the ${reversed ? "first" : "other"}
        </p>
        ${this.#findings(drawn)}
      </div>
      <div class="changes">
        ${checkbox("Ask the other way round", reversed, (on) => this.#set({ reversed: on }))}
      </div>`;
  }

  #story(drawn: Drawn | undefined): unknown {
    if (drawn?.view === "machine") return this.#machineStory(drawn);
    return drawn?.view === "compare" ? this.#compareStory(drawn) : drawn && CANONICAL;
  }

  protected override render(): TemplateResult {
    const { drawn, busy, problem } = this.#inspection;
    const view = this.state.view ?? drawn?.view ?? "machine";
    const story = html`<section
      class="story"
      aria-label="Explanation"
      tabindex="0"
      ?inert=${problem !== undefined}
    >
      ${this.#story(drawn?.view === "space" ? undefined : drawn)}
    </section>`;
    return html`${this.#inputs()}
      <section class="stage" data-view=${view} aria-label="Drawing" aria-busy=${busy}>
        ${this.#views(view)} ${view === "space" ? this.#searchSpace() : this.#drawings()}
        ${busy ? html`<div class="status learning">Working… <button @click=${() => this.#inspection.cancel()}>Cancel</button></div>` : nothing}
      </section>
      ${view === "space" ? nothing : story}`;
  }
}
