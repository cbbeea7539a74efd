import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { latestOnly } from "../base/latest.ts";
import { Part } from "../base/part.ts";
import "../drawing/diagram.ts";
import type { Figure } from "../drawing/figure.ts";
import type { Objection } from "../library/index.ts";
import { Session } from "../workers/core.ts";
import { figureOf } from "../workers/layouts.ts";
import { problemOf } from "../workers/problem.ts";
import { lattice } from "./lattice.ts";
import { biases, key, nodeNote, summary } from "./notes.ts";
import { place, type Placement } from "./placement.ts";
import type { Space } from "./session.ts";
import { TINY_SAMPLE } from "./tiny.ts";

interface Explored {
  space: Space;
  placement: Placement;
}

/**
 * The lattice of a tiny sample, with the path of each bias and the machine of a chosen node.
 * It fills its box. Past the cap it offers a sample, and fires `sample-pick` with that text.
 */
@customElement("sf-search-space")
export class SearchSpaceView extends Part {
  /** A sample in any format. */
  @property({ attribute: false }) text = "";
  @state() private explored?: Explored;
  /** Why there is no lattice. */
  @state() private obstacle?: string;
  @state() private chosen = 0;
  @state() private shown?: { space: Space; at: number; figure: Figure; clash: Objection | null };
  readonly #session = new Session("searchSpace");

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.#explore().catch(this.#fail);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session.close();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("text")) this.#explore().catch(this.#fail);
  }

  readonly #fail = (error: unknown): void => {
    this.explored = undefined;
    this.obstacle = problemOf(error).message;
  };

  readonly #explore = latestOnly(async (outdated) => {
    const { text } = this;
    if (!text.trim()) throw new Error("It needs a sample of a few short words, marked + or −.");
    const { value: space, problem } = await this.#session.call((core) => core.start(text));
    if (outdated()) return;
    if (!space) return this.#fail(problem);
    this.explored = { space, placement: place(space) };
    this.#choose(space.paths[0]!.nodes.at(-1)!);
  });

  readonly #draw = latestOnly(async (outdated, space: Space, at: number) => {
    const quotient = await this.#session.call((core) => core.quotient(space.nodes[at]!.blocks));
    const figure = quotient && (await figureOf(quotient.picture));
    if (figure && !outdated()) this.shown = { space, at, figure, clash: quotient.clash };
  });

  readonly #choose = (at: number): void => {
    this.chosen = at;
    this.#draw(this.explored!.space, at).catch(this.#fail);
  };

  #offer(obstacle: string): TemplateResult {
    return html`<div class="offer" role="status">
      <p class="headline">The search space is drawn for a tiny sample</p>
      <p>It holds every way to merge the states of the prefix tree, and grows very fast.</p>
      <p>${obstacle}</p>
      <button class="primary" @click=${() => this.emit("sample-pick", TINY_SAMPLE)}>
        Use a tiny sample
      </button>
    </div>`;
  }

  protected override render(): unknown {
    const { explored, obstacle, shown } = this;
    if (!explored) return obstacle === undefined ? nothing : this.#offer(obstacle);
    const { space, placement } = explored;
    return html`<div class="space">
      <div class="whole">
        ${summary(space)}
        <div class="plot">${lattice(space, placement, this.chosen, this.#choose)}</div>
        ${biases(space, this.#choose)} ${key(space)}
      </div>
      <div class="chosen">
        <div class="about" role="status" aria-label="The chosen machine">
          ${shown ? nodeNote(shown.space, shown.at, shown.clash) : nothing}
        </div>
        <sf-diagram
          label="The chosen machine"
          .figure=${shown?.figure}
          .classes=${space.classes}
        ></sf-diagram>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sf-search-space": SearchSpaceView;
  }
}
