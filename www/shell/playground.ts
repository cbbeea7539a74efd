import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { latestOnly } from "../base/latest.ts";
import { Part } from "../base/part.ts";
import { exportMenu } from "../export/menu.ts";
import { stateOfFile } from "../playground/files.ts";
import { type Kind, loadKind } from "../playground/kinds.ts";
import { blank } from "../playground/settings.ts";
import type { Example, PlaygroundState } from "../playground/state.ts";
import type { Workbench } from "../playground/workbench.ts";
import { linkTo } from "../sharing/links.ts";
import { shareMenu } from "../sharing/menu.ts";
import { prepareLayoutsFor } from "../workers/layouts.ts";
import { problemOf } from "../workers/problem.ts";
import "./examples-menu.ts";
import { ALL_PANELS, hidingClasses, type Panel } from "./panels.ts";

interface Notice {
  message: string;
  action?: { label: string; run: () => void };
  /** Whether typing makes it stale. Its action would throw that typing away. */
  fleeting?: boolean;
}

/** The playground's view. It shows its `state`, and fires `playground-change` when that is altered. */
@customElement("sf-playground")
export class Playground extends Part {
  @property({ attribute: false }) state?: PlaygroundState;
  @property({ attribute: false }) panels: readonly Panel[] = ALL_PANELS;
  /** Whether it is a figure in a page, and not the page itself. */
  @property({ attribute: false }) embedded = false;
  /** The address of the full playground, if there is one. */
  @property({ attribute: false }) site?: string;
  @state() kind?: Kind;
  @state() dropping = false;
  @state() private notice?: Notice;
  @state() private link?: string;
  /** Counts the workbenches that failed, so that the next one starts afresh. */
  @state() private failures = 0;
  @query(".workbench") workbench?: Workbench;
  @query(":scope > * > input[type=file]") private picker!: HTMLInputElement;
  #loading?: Promise<unknown>;
  /** Whether the state came from outside, and so may be to blame for a failure. */
  #foreign = false;
  #recovering = false;

  /** Tells the visitor something, until they dismiss it. */
  notify(message: string, action?: Notice["action"]): void {
    this.notice = { message, action };
  }

  /** Tells the visitor something about the input as it stands, until they type. */
  remark(message: string): void {
    this.notice = { message, fleeting: true };
  }

  /** Shows a state from a link, a file or the host page. */
  show(state: PlaygroundState): void {
    prepareLayoutsFor(state);
    [this.state, this.#foreign] = [state, true];
  }

  /** Resolves once the workbench has been given the state. */
  async rendered(): Promise<void> {
    do await Promise.all([this.updateComplete, this.#loading, this.workbench?.updateComplete]);
    while (this.isUpdatePending || this.workbench?.isUpdatePending || this.#loading);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.embedded && (changed.has("state") || changed.has("site"))) void this.#makeLink();
    const name = this.state?.kind;
    if (name === undefined || !changed.has("state") || name === changed.get("state")?.kind) return;
    this.#loading = loadKind(name)
      .then((kind) => name === this.state?.kind && (this.kind = kind))
      .catch((error) => this.notify(problemOf(error).message))
      .finally(() => (this.#loading = undefined));
  }

  protected override updated(): void {
    this.#recovering = false;
  }

  readonly #makeLink = latestOnly(async () => {
    const { state, site } = this;
    // Work that is too large for a link gets none.
    this.link = state && site ? await linkTo(state, site).catch(() => undefined) : undefined;
  });

  #set(state: PlaygroundState): void {
    this.state = state;
    this.emit("playground-change");
  }

  #replace(state: PlaygroundState, message: string): void {
    const before = this.state;
    const action = before && { label: "Undo", run: () => this.#set(before) };
    this.notice = { message, action, fleeting: true };
    this.#set(state);
  }

  #change(changes: Partial<PlaygroundState>): void {
    if (changes.text !== undefined && this.notice?.fleeting) this.notice = undefined;
    this.#set({ ...this.state!, ...changes });
  }

  #recover(failure: ErrorEvent): void {
    // The failed workbench may fail again before it is replaced.
    if (this.#recovering) return failure.preventDefault();
    if (!this.#foreign || !this.kind || !this.state) return;
    failure.preventDefault();
    [this.#foreign, this.#recovering] = [false, true];
    this.failures++;
    this.state = blank(this.kind, this.state.text);
    this.notify("Some settings were damaged, so the usual ones are used.");
  }

  async open(file: File | undefined): Promise<void> {
    if (!file || !this.state) return;
    try {
      this.#replace(await stateOfFile(file, this.state), `Opened ${file.name}.`);
      this.#foreign = true;
    } catch (error) {
      this.notify(`${file.name} could not be opened. ${problemOf(error).message}`);
    }
    this.picker.value = "";
  }

  #notice({ message, action }: Notice): TemplateResult {
    const dismiss = (): void => (this.notice = undefined);
    const act = (): void => {
      dismiss();
      action!.run();
    };
    return html`<p class="notice">
      <span>${message}</span>
      ${action ? html`<button class="link" @click=${act}>${action.label}</button>` : nothing}
      <button class="quiet" aria-label="Dismiss" @click=${dismiss}>×</button>
    </p>`;
  }

  #tools(kind: Kind): TemplateResult {
    return html`<div class="tools">
      <sf-examples .kind=${kind}></sf-examples>${shareMenu(this)}${exportMenu(this)}
    </div>`;
  }

  #colophon(): unknown {
    if (!this.embedded || !this.site || this.panels.length === 0) return nothing;
    return html`<p class="colophon">
      <a href=${this.link ?? nothing} target="_blank" ?hidden=${!this.link}
        >Open in the full playground</a
      >&nbsp;
    </p>`;
  }

  protected override render(): TemplateResult {
    const { kind, state, panels } = this;
    const ready = kind && state?.kind === kind.opening.kind;
    const looks = [this.dropping && "dropping", this.embedded && "embedded", hidingClasses(panels)];
    return html`<div
      class="playground ${looks.filter(Boolean).join(" ")}"
      @state-change=${({ detail }: CustomEvent<Partial<PlaygroundState>>) => this.#change(detail)}
      @state-replace=${({
        detail,
      }: CustomEvent<{ changes: Partial<PlaygroundState>; what: string }>) =>
        this.#replace({ ...this.state!, ...detail.changes }, detail.what)}
      @example-pick=${({ detail }: CustomEvent<Example>) => this.#replace(detail.state, `Example: ${detail.title}.`)}
      @file-request=${() => this.picker.click()}
      @part-failure=${this.#recover}
    >
      <div class="toolbar">
        <slot name="header"></slot>
        <div class="notices" aria-live="polite">
          ${this.notice ? this.#notice(this.notice) : nothing}
        </div>
        ${ready && panels.includes("toolbar") ? this.#tools(kind) : nothing}
      </div>
      ${ready ? keyed(this.failures, kind.render(state)) : nothing} ${this.#colophon()}
      <input type="file" hidden @change=${() => this.open(this.picker.files?.[0])} />
    </div>`;
  }
}
