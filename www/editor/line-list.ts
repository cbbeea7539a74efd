import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { Part } from "../base/part.ts";
import { Lines } from "./lines.ts";

const ROW_PIXELS = 24;
const ROWS = 60;
/** Browsers cap an element's height, so longer lists scroll by more than a row's height per row. */
const MOST_PIXELS = 4_000_000;
const LONGEST_EDITABLE = 2000;

/** A large text, of which only the visible lines exist. Fires `text-change` and `line-point`. */
@customElement("sf-line-list")
export class LineList extends Part {
  @property({ attribute: false }) text = "";
  @property({ attribute: false }) marks: ReadonlyMap<number, string> = new Map();
  /** A line to scroll to. */
  @property({ attribute: false }) reveal?: number;
  @state() private first = 1;
  #lines = new Lines("");

  constructor() {
    super();
    this.addEventListener(
      "scroll",
      () => (this.first = 1 + Math.round(this.scrollTop / this.#pixelsPerLine)),
    );
  }

  get #pixelsPerLine(): number {
    const scrollable = this.#lines.count - Math.floor(this.clientHeight / ROW_PIXELS);
    return (this.scrollHeight - this.clientHeight) / Math.max(1, scrollable) || ROW_PIXELS;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("text")) this.#lines = new Lines(this.text);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has("reveal") && this.reveal)
      this.scrollTop = (this.reveal - 3) * this.#pixelsPerLine;
  }

  #row(line: number): TemplateResult {
    const content = this.#lines.at(line);
    const long = content.length > LONGEST_EDITABLE;
    const edit = ({ target }: Event): void =>
      this.emit("text-change", this.#lines.replacing(line, (target as HTMLInputElement).value));
    return html`<label
      class="line ${this.marks.get(line) ?? ""}"
      @pointerenter=${() => this.emit("line-point", line)}
    >
      <span>${line}</span>
      <input
        spellcheck="false"
        .value=${long ? `${content.slice(0, LONGEST_EDITABLE)}…` : content}
        ?readonly=${long}
        @change=${edit}
      />
    </label>`;
  }

  protected override render(): TemplateResult {
    const { count } = this.#lines;
    const visible = Array.from(
      { length: Math.min(ROWS, count - this.first + 1) },
      (_, i) => this.first + i,
    );
    return html`<div
      style=${styleMap({ height: `${Math.min(count * ROW_PIXELS, MOST_PIXELS)}px` })}
    >
      <div class="window">
        <div>
          ${repeat(
            visible,
            (line) => line,
            (line) => this.#row(line),
          )}
        </div>
      </div>
    </div>`;
  }
}
