import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { checkbox } from "../../base/fields.ts";
import { latestOnly } from "../../base/latest.ts";
import { Part } from "../../base/part.ts";
import { math } from "../../base/wording.ts";
import { adjective, answer, example } from "../../phrases/automata.ts";
import type { Assessment, GalleryEntry } from "../../wasm/statefold.js";
import type { Session } from "../../workers/core.ts";
import { type Attempt, problemOf } from "../../workers/problem.ts";
import type { SampleFacts } from "../session.ts";
import "./generator.ts";
import type { NewExample } from "./word-map.ts";

const ROUND_MS = 700;

/**
 * A target to aim at, and how the learned machine stands against it.
 * Fires `state-change` for the target, `state-replace` for the sample, and `example-add`.
 */
@customElement("sf-target")
export class TargetPanel extends Part {
  @property({ attribute: false }) session!: Session<"automata">;
  @property({ attribute: false }) target = "";
  /** Whether the target is a puzzle. */
  @property({ attribute: false }) secret = false;
  /** Those of the run to assess; none while it is being learned. */
  @property({ attribute: false }) facts?: SampleFacts;
  @state() private assessment?: Attempt<Assessment>;
  @state() private languages: GalleryEntry[] = [];
  @state() private going = false;
  #timer?: ReturnType<typeof setTimeout>;

  readonly #assess = latestOnly(async (outdated) => {
    const { target } = this;
    const assessment = target.trim()
      ? await this.session.call((core) => core.assess(target))
      : undefined;
    if (outdated() || !this.facts) return;
    this.assessment = assessment;
    this.going &&= assessment?.value?.kind === "counterexample";
    if (this.going) this.#timer = setTimeout(() => this.#add(), ROUND_MS);
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  protected override firstUpdated(): void {
    const known = (gallery: GalleryEntry[]): unknown =>
      (this.languages = gallery.filter((entry) => entry.testLanguage));
    this.session.call((core) => core.gallery()).then(known, this.#fail);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("target") && !changed.has("facts")) return;
    clearTimeout(this.#timer);
    if (changed.has("target")) this.going = false;
    if (this.facts) this.#assess().catch(this.#fail);
  }

  readonly #fail = (error: unknown): void => {
    this.assessment = { problem: problemOf(error) };
  };

  #add(): void {
    const found = this.assessment?.value;
    if (found?.kind === "counterexample" && this.facts)
      this.emit("example-add", found satisfies NewExample);
  }

  #restart(): void {
    this.emit("state-replace", {
      changes: { text: "", step: undefined },
      what: "The sample was cleared.",
    });
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.going = false;
  }

  #keepGoing(): void {
    this.going = true;
    this.#add();
  }

  #finding(found: Assessment): TemplateResult {
    switch (found.kind) {
      case "equal":
        return html`<p>
          <b class="toned tone-positive">Equal.</b> The machine agrees with the target on every
          word.
        </p>`;
      case "wrongExample":
        return html`<p>
            <b>Out of reach.</b> For the target, the example on line ${found.line} is
            ${adjective(found.class)}.
          </p>
          <div class="actions">
            <button @click=${() => this.#restart()}>Start with no examples</button>
          </div>`;
      case "pruned":
        return html`<p>
          <b>Out of reach.</b> Pruning removes the class of the example on line ${found.line}.
        </p>`;
      case "counterexample":
        return html`<p>
            <b>Not yet.</b> The shortest counterexample is
            ${example(found, this.facts?.classes ?? [])}: in the machine, ${math(found.word)} is
            ${answer(found.given)}.
          </p>
          <div class="actions">
            <button @click=${() => this.#add()}>Add it</button>
            <button @click=${() => (this.going ? this.#stop() : this.#keepGoing())}>
              ${this.going ? "Stop" : "Keep going"}
            </button>
          </div>`;
    }
  }

  #chooser(): TemplateResult {
    const choose = ({ target }: Event): void =>
      this.emit("state-change", { target: (target as HTMLSelectElement).value });
    const option = ({ title, description }: GalleryEntry): TemplateResult =>
      html`<option value=${title} .selected=${live(title === this.target.trim())}>
        ${title}: ${description}
      </option>`;
    const typed = !this.languages.some(({ title }) => title === this.target.trim());
    return html`<select aria-label="A test language" @change=${choose}>
        <option value="" .selected=${live(typed)}>Choose a test language…</option>
        ${this.languages.map(option)}
      </select>
      <textarea
        aria-label="Target"
        rows=${Math.min(6, this.target.split("\n").length + 1)}
        placeholder="or type a regex such as (ab)*, or a machine"
        spellcheck="false"
        autocapitalize="off"
        .value=${live(this.target)}
        @input=${choose}
      ></textarea>`;
  }

  protected override render(): TemplateResult {
    const { assessment, secret, target } = this;
    return html`<h2>A target to aim at</h2>
      ${secret ? html`<p class="hint">The target is hidden. Find it with as few examples as you can.</p>` : this.#chooser()}
      <div class="assessment" role="status" aria-label="Against the target">
        ${assessment?.problem ? html`<p class="problem">${assessment.problem.message}</p>` : nothing}
        ${assessment?.value ? this.#finding(assessment.value) : nothing}
      </div>
      ${target.trim() && !secret ? html`<sf-generator .session=${this.session} .target=${target}></sf-generator>` : nothing}
      ${target.trim() ? checkbox("Hide the target, as a puzzle", secret, (secret) => this.emit("state-change", { secret })) : nothing}`;
  }
}
