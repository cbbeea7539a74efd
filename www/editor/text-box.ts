import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Part } from "../base/part.ts";
import type { Problem } from "../workers/problem.ts";
import "./line-list.ts";
import { isLarge } from "./lines.ts";

let boxes = 0;

/**
 * A numbered text box that marks lines where they stand. A large text becomes a list.
 * Fires `text-change` with the new text, and `line-point` with the line under the pointer, or none.
 */
@customElement("sf-text-box")
export class TextBox extends Part {
  @property() label = "";
  @property() placeholder = "";
  @property({ attribute: false }) text = "";
  @property({ attribute: false }) problem?: Problem;
  /** A CSS class for each line that is lit. */
  @property({ attribute: false }) lit: ReadonlyMap<number, string> = new Map();
  /** A word to show at the end of some lines. */
  @property({ attribute: false }) notes: ReadonlyMap<number, string> = new Map();
  #large = false;
  #pointed?: number;
  readonly #problemId = `problem-${boxes++}`;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("text")) this.#large = isLarge(this.text);
  }

  /** A large paste must not reach the text box, which would freeze the tab. */
  #paste(event: ClipboardEvent): void {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const text =
      value.slice(0, selectionStart) +
      (event.clipboardData?.getData("text") ?? "") +
      value.slice(selectionEnd);
    if (!isLarge(text)) return;
    event.preventDefault();
    this.emit("text-change", text);
  }

  #point(line: number | undefined): void {
    if (line !== this.#pointed) this.emit("line-point", (this.#pointed = line));
  }

  #pointerMove({ clientY }: PointerEvent): void {
    const rows = [...this.querySelectorAll(".backdrop .line")];
    this.#point(
      rows.findIndex((row) => row.getBoundingClientRect().bottom > clientY) + 1 || undefined,
    );
  }

  /** Moving the caret points at a line too. Typing does not, since it changes the machine. */
  #keyUp({ key, target }: KeyboardEvent): void {
    const { value, selectionStart } = target as HTMLTextAreaElement;
    this.#point(
      key.startsWith("Arrow") ? value.slice(0, selectionStart).split("\n").length : undefined,
    );
  }

  #area(marks: ReadonlyMap<number, string>): TemplateResult {
    const row = (content: string, i: number): TemplateResult =>
      html`<div class="line ${marks.get(i + 1) ?? ""}" data-line=${i + 1} data-text=${content}>
        ${this.notes.has(i + 1) ? html`<small>${this.notes.get(i + 1)}</small>` : nothing}
      </div>`;
    return html`<div class="sheet">
      <div class="pages">
        <div class="backdrop" aria-hidden="true">${this.text.split(/\r\n?|\n/).map(row)}</div>
        <textarea
          aria-label=${this.label}
          aria-invalid=${this.problem !== undefined}
          aria-describedby=${this.#problemId}
          placeholder=${this.placeholder}
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          .value=${live(this.text)}
          @input=${({ target }: Event) => this.emit("text-change", (target as HTMLTextAreaElement).value)}
          @paste=${this.#paste}
          @pointermove=${this.#pointerMove}
          @pointerleave=${() => this.#point(undefined)}
          @keyup=${this.#keyUp}
          @blur=${() => this.#point(undefined)}
        ></textarea>
      </div>
    </div>`;
  }

  #list(marks: ReadonlyMap<number, string>): TemplateResult {
    return html`<sf-line-list
      class="sheet"
      role="group"
      aria-label=${this.label}
      .text=${this.text}
      .marks=${marks}
      .reveal=${this.problem?.lines.at(-1)}
      @pointerleave=${() => this.emit("line-point", undefined)}
    ></sf-line-list>`;
  }

  protected override render(): TemplateResult {
    const marks = new Map(
      this.problem ? this.problem.lines.map((line) => [line, "wrong"]) : this.lit,
    );
    return html`${this.#large ? this.#list(marks) : this.#area(marks)}
      <div id=${this.#problemId} role="alert">
        ${this.problem ? html`<p class="problem">${this.problem.message}</p>` : nothing}
      </div>`;
  }
}
