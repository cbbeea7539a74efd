import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { selectField } from "../../base/fields.ts";
import { latestOnly } from "../../base/latest.ts";
import { Part } from "../../base/part.ts";
import { labelText, printed } from "../../drawing/lettering.ts";
import { tone } from "../../drawing/shapes.ts";
import type { AutomatonFrame, Position, Reading } from "../../library/index.ts";
import { answer } from "../../phrases/automata.ts";
import type { Session } from "../../workers/core.ts";
import type { JudgedMap, JudgedWord } from "./session.ts";

/** An example that the visitor wants in the sample. */
export interface NewExample {
  word: string;
  reading: Reading;
  class: string;
}

const NARROWEST_CELL = 10;
const LETTER_WIDTH = 8;

/** The map follows a merge as soon as it is accepted, not a scene later. */
function mappedPosition({ position, step }: AutomatonFrame): Position {
  return step.kind === "trial" && step.phase.kind === "accept"
    ? { scene: position.scene + 1, beat: 0 }
    : position;
}

function describe({ word, class: name, line, target }: JudgedWord): string {
  const facts = [
    answer(name),
    ...(line ? [`the example on line ${line}`] : []),
    ...(target?.wrong ? ["wrong for the target"] : []),
  ];
  return `${word}: ${facts.join(", ")}`;
}

/** Every short word as a cell under its prefix. Unless it is `still`, a cell fires `example-add`. */
@customElement("sf-word-map")
export class WordMap extends Part {
  @property({ attribute: false }) session!: Session<"automata">;
  @property({ attribute: false }) frame?: AutomatonFrame;
  @property({ attribute: false }) target?: string;
  @property({ attribute: false }) classes: readonly string[] = [];
  @property({ type: Boolean }) still = false;
  @state() private map?: JudgedMap;
  @state() private adding = "+";
  @state() private width = 0;
  readonly #observer = new ResizeObserver(
    () => (this.width = this.querySelector(".cells")!.clientWidth),
  );

  readonly #fetch = latestOnly(async () => {
    const { frame, target, width } = this;
    if (frame && width > 0)
      this.map = await this.session.call((core) =>
        core.wordMap(mappedPosition(frame), width / NARROWEST_CELL, target),
      );
  });

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => this.#observer.observe(this));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    // If the run is lost, the player says so.
    if (["frame", "target", "width"].some((name) => changed.has(name)))
      this.#fetch().catch(() => (this.map = undefined));
    if (!this.classes.includes(this.adding)) this.adding = this.classes[0] ?? "+";
  }

  /** The arrow keys go to the neighbours, the prefix and the first extension. */
  #keyDown(event: KeyboardEvent): void {
    const cells = [...this.querySelectorAll<HTMLElement>(".cell")];
    const [at, symbols] = [
      cells.indexOf(event.target as HTMLElement),
      this.map?.rows[1]?.length ?? 1,
    ];
    const moves: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: Math.floor((at - 1) / symbols),
      ArrowDown: at * symbols + 1,
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    cells[moves[event.key]!]?.focus();
  }

  #cell(cell: JudgedWord, row: number, siblings: number): TemplateResult {
    const { word, line, target } = cell;
    const kinds = `cell ${tone(cell.class, this.classes)} ${line ? "given" : ""} ${target?.wrong ? "wrong" : ""}`;
    const spelled = (word.length + 2) * LETTER_WIDTH < this.width / siblings;
    const content = html`${spelled ? html`<var>${word}</var>` : nothing}${cell.class === undefined ? "" : labelText([printed(cell.class)])}`;
    if (this.still) return html`<span class=${kinds} title=${describe(cell)}>${content}</span>`;
    const add = (): void => {
      if (!line)
        this.emit("example-add", {
          word,
          reading: this.map!.reading,
          class: target?.class ?? this.adding,
        } satisfies NewExample);
    };
    return html`<button
      class=${kinds}
      tabindex=${row === 0 ? 0 : -1}
      title=${describe(cell)}
      aria-label=${describe(cell)}
      @click=${add}
    >
      ${content}
    </button>`;
  }

  #key(): TemplateResult {
    const judged = this.map?.rows[0]?.[0]?.target !== undefined;
    const choices = this.classes.map((name): [string, string] => [name, answer(name)]);
    return html`<div class="map-key">
      <span><i class="cell given"></i>in the sample</span>
      ${
        judged
          ? html`<span><i class="cell wrong"></i>wrong for the target</span
              ><span>Pick a word to add it.</span>`
          : selectField(
              "Pick a word to add it as",
              this.adding,
              choices,
              (name) => (this.adding = name),
            )
      }
    </div>`;
  }

  protected override render(): TemplateResult {
    const rows = this.map?.rows ?? [];
    return html`<div class="cells" role="group" aria-label="Word map" @keydown=${this.#keyDown}>
        ${rows.map((row, i) => html`<div>${row.map((cell) => this.#cell(cell, i, row.length))}</div>`)}
      </div>
      ${this.still ? nothing : this.#key()}`;
  }
}
