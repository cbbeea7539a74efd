import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { latestOnly } from "../../base/latest.ts";
import { Part } from "../../base/part.ts";
import { tone } from "../../drawing/shapes.ts";
import type { Options } from "../../library/index.ts";
import { answer } from "../../phrases/automata.ts";
import type { DisputedWord } from "../../wasm/statefold.js";
import type { Session } from "../../workers/core.ts";
import { type Attempt, problemOf } from "../../workers/problem.ts";
import { biasChoices } from "../settings.ts";
import "./rival.ts";
import type { Rival } from "./rival.ts";

const NAMES = ["A", "B", "C"];

/** Two or three ways to learn one sample, side by side. Fires `state-change` for its `rivals`. */
@customElement("sf-compare")
export class Compare extends Part {
  @property({ attribute: false }) session!: Session<"automata">;
  @property({ attribute: false }) text = "";
  @property({ attribute: false }) target?: string;
  @property({ attribute: false }) classes: readonly string[] = [];
  /** By default, the first three biases. */
  @property({ attribute: false }) rivals?: Options[];
  @state() private disputed?: Attempt<DisputedWord[]>;

  get #rivals(): Options[] {
    return (this.rivals ?? biasChoices(this.classes).map(([bias]) => ({ bias }))).slice(
      0,
      NAMES.length,
    );
  }

  readonly #dispute = latestOnly(async () => {
    await this.updateComplete;
    const machines = [...this.querySelectorAll<Rival>("sf-rival")].map((rival) => rival.machine);
    const ready = machines.every((machine) => machine !== undefined);
    this.disputed = ready ? await this.session.call((core) => core.disputed(machines)) : undefined;
  });

  readonly #refresh = (): void =>
    void this.#dispute().catch((error) => (this.disputed = { problem: problemOf(error) }));

  #toggleThird(): void {
    const rivals = this.#rivals;
    this.emit("state-change", {
      rivals: rivals.length > 2 ? rivals.slice(0, 2) : [...rivals, { bias: "none" }],
    });
    this.disputed = undefined;
    this.#refresh();
  }

  #table(words: DisputedWord[]): TemplateResult {
    if (words.length === 0) return html`<p>They agree on every word.</p>`;
    const row = (name: string, i: number): TemplateResult =>
      html`<tr>
        <th scope="row">${name}</th>
        ${words.map(({ classes }) => html`<td class="toned ${tone(classes[i], this.classes)}">${answer(classes[i])}</td>`)}
      </tr>`;
    return html`<table>
      <thead>
        <tr>
          <th scope="col">Word</th>
          ${words.map(({ word }) => html`<th scope="col"><var>${word}</var></th>`)}
        </tr>
      </thead>
      <tbody>
        ${NAMES.slice(0, words[0]!.classes.length).map(row)}
      </tbody>
    </table>`;
  }

  protected override render(): TemplateResult {
    const [rivals, disputed] = [this.#rivals, this.disputed];
    const column = (options: Options, i: number): TemplateResult =>
      html`<sf-rival
        name=${NAMES[i]!}
        .text=${this.text}
        .options=${options}
        .target=${this.target}
        .classes=${this.classes}
        @rival-change=${({ detail }: CustomEvent<Options>) => this.emit("state-change", { rivals: rivals.with(i, detail) })}
      ></sf-rival>`;
    return html`<div class="rivals" @rival-learn=${this.#refresh}>${rivals.map(column)}</div>
      <div class="disputed" role="group" aria-label="Disagreements" tabindex="0">
        <div class="heading">
          <h2>The shortest words on which they disagree</h2>
          <button class="link" @click=${() => this.#toggleThird()}>
            Compare ${rivals.length > 2 ? "two" : "three"}
          </button>
        </div>
        ${disputed?.problem ? html`<p class="problem">${disputed.problem.message}</p>` : nothing}
        ${disputed?.value ? this.#table(disputed.value) : nothing}
      </div>`;
  }
}
