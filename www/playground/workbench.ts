import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { Part } from "../base/part.ts";
import type { Playback } from "../player/playback.ts";
import type { PlaygroundState } from "./state.ts";

/** The panels of one kind of playground. It shows `state`, and asks the playground to change it. */
export abstract class Workbench<State extends PlaygroundState = PlaygroundState> extends Part {
  @property({ attribute: false }) state!: State;
  /** The player, if this kind has one. */
  readonly playback?: Playback<unknown>;

  constructor() {
    super();
    this.addController({ hostUpdated: () => this.emit("workbench-update") });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add("workbench");
  }

  /** Changes the input or a setting, which shows the new result. */
  protected edit(changes: Partial<State>): void {
    this.emit("state-change", { step: undefined, ...changes });
  }

  /** Like `edit`, for a change that throws the visitor's input away. `what` is offered for undoing. */
  protected replace(changes: Partial<State>, what: string): void {
    this.emit("state-replace", { changes: { step: undefined, ...changes }, what });
  }

  /** The heading of the main input, with the ways to fill and empty it. */
  protected inputHeading(title: string): TemplateResult {
    const clear = (): void =>
      this.replace({ text: "" } as Partial<State>, "The input was cleared.");
    return html`<div class="heading">
      <h2>${title}</h2>
      ${this.state.text ? html`<button class="link" @click=${clear}>Clear</button>` : nothing}
      <button class="link" @click=${() => this.emit("file-request")}>Open a file</button>
    </div>`;
  }
}
