import {
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { handleKey } from "../player/keys.ts";
import { problemOf } from "../workers/problem.ts";
import "./examples-menu.ts";
import { readFile } from "./files.ts";
import { type Kind, loadKind } from "./kinds.ts";
import type { Example, PlaygroundState } from "./state.ts";
import type { Workbench } from "./workbench.ts";

const sheets = import.meta.glob<string>(["../*/*.css", "!../site/*"], {
  query: "?inline",
  import: "default",
  eager: true,
});

interface Notice {
  message: string;
  /** The state that Undo brings back. */
  before?: PlaygroundState;
}

/** The playground. It shows its `state`, and fires `change` whenever the visitor alters that. */
@customElement("statefold-playground")
export class Playground extends LitElement {
  static override styles = Object.values(sheets).map(unsafeCSS);

  @property({ attribute: false }) state?: PlaygroundState;
  @state() private kind?: Kind;
  @state() private notice?: Notice;
  @state() private dropping = false;
  @query(".workbench") private workbench?: Workbench;
  @query("input[type=file]") private picker!: HTMLInputElement;

  constructor() {
    super();
    this.addEventListener("keydown", this.handleKey);
    this.addEventListener("dragover", (event) => this.#dragOver(event));
    this.addEventListener("dragleave", () => (this.dropping = false));
    this.addEventListener("drop", (event) => this.#drop(event));
  }

  /** Gives a key press to the player. A page that is nothing but the playground passes on all. */
  handleKey(event: KeyboardEvent): void {
    if (this.workbench?.playback) handleKey(event, this.workbench.playback);
  }

  /** Tells the visitor something, until they dismiss it. */
  notify(message: string): void {
    this.notice = { message };
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const name = this.state?.kind;
    if (name === undefined || !changed.has("state") || name === changed.get("state")?.kind) return;
    loadKind(name).then(
      (kind) => name === this.state?.kind && (this.kind = kind),
      (error) => this.notify(problemOf(error).message),
    );
  }

  #set(state: PlaygroundState): void {
    this.state = state;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #replace(state: PlaygroundState, message: string): void {
    this.notice = { message, before: this.state };
    this.#set(state);
  }

  #change(changes: Partial<PlaygroundState>): void {
    // Undo would now throw newer typing away.
    if (changes.text !== undefined && this.notice?.before) this.notice = undefined;
    this.#set({ ...this.state!, ...changes });
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      const text = await readFile(file);
      this.#replace({ ...this.state!, text, step: undefined }, `Opened ${file.name}.`);
    } catch (error) {
      this.notify(problemOf(error).message);
    }
    this.picker.value = "";
  }

  #dragOver(event: DragEvent): void {
    this.dropping = event.dataTransfer?.types.includes("Files") ?? false;
    if (this.dropping) event.preventDefault();
  }

  #drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    this.dropping = false;
    void this.#open(file);
  }

  #notice({ message, before }: Notice): TemplateResult {
    const dismiss = (): void => (this.notice = undefined);
    const undo = (): void => {
      dismiss();
      this.#set(before!);
    };
    return html`<p class="notice">
      <span>${message}</span>
      ${before ? html`<button class="link" @click=${undo}>Undo</button>` : nothing}
      <button class="quiet" aria-label="Dismiss" @click=${dismiss}>×</button>
    </p>`;
  }

  protected override render(): TemplateResult {
    const { kind, state } = this;
    const ready = kind && state?.kind === kind.opening.kind;
    return html`<div
      class="playground ${this.dropping ? "dropping" : ""}"
      @state-change=${({ detail }: CustomEvent<Partial<PlaygroundState>>) => this.#change(detail)}
      @state-replace=${({
        detail,
      }: CustomEvent<{ changes: Partial<PlaygroundState>; what: string }>) =>
        this.#replace({ ...this.state!, ...detail.changes }, detail.what)}
      @example-pick=${({ detail }: CustomEvent<Example>) => this.#replace(detail.state, `Example: ${detail.title}.`)}
      @file-request=${() => this.picker.click()}
    >
      <div class="toolbar">
        <slot name="header"></slot>
        <div class="notices" aria-live="polite">
          ${this.notice ? this.#notice(this.notice) : nothing}
        </div>
        <div class="tools">
          ${ready ? html`<sf-examples .kind=${kind}></sf-examples>` : nothing}
        </div>
      </div>
      ${ready ? kind.render(state) : nothing}
      <input type="file" hidden @change=${() => this.#open(this.picker.files?.[0])} />
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "statefold-playground": Playground;
  }
}
