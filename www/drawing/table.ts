import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { latestOnly } from "../base/latest.ts";
import { Part } from "../base/part.ts";
import { number } from "../base/wording.ts";
import type { Table, TableRow } from "../wasm/statefold.js";
import { printed } from "./lettering.ts";

const PAGE = 40;

/** Fetches some rows of one machine's table. */
export type TableSource = (first: number, count: number) => Promise<Table | undefined>;

function row({ state, transitions, more }: TableRow): TemplateResult {
  return html`<tr>
    <th scope="row"><var>${state.name}</var></th>
    <td>${state.output ?? state.marks.map(printed).join(", ")}</td>
    <td>
      ${transitions.map(([text, to]) => html`<span><var>${text}</var> → <var>${to}</var></span> `)}
      ${more > 0 ? `and ${number(more)} more` : nothing}
    </td>
  </tr>`;
}

/** A machine's transition table, a page at a time. */
@customElement("sf-table")
export class TransitionTable extends Part {
  @property({ attribute: false }) source?: TableSource;
  @state() private first = 0;
  @state() private table?: Table;

  readonly #fetch = latestOnly(async () => {
    this.table = (await this.source?.(this.first, PAGE)) ?? this.table;
    if (this.table && this.first >= this.table.total) this.first = 0;
  });

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("source") || changed.has("first")) void this.#fetch();
  }

  #pager(total: number): TemplateResult {
    const last = Math.min(this.first + PAGE, total);
    return html`<div class="pager">
      <button
        class="quiet"
        aria-label="Earlier rows"
        ?disabled=${this.first === 0}
        @click=${() => (this.first -= PAGE)}
      >
        ‹
      </button>
      ${number(this.first + 1)}–${number(last)} of ${number(total)}
      <button
        class="quiet"
        aria-label="Later rows"
        ?disabled=${last === total}
        @click=${() => (this.first += PAGE)}
      >
        ›
      </button>
    </div>`;
  }

  protected override render(): unknown {
    if (!this.table) return nothing;
    return html`${this.table.total > PAGE ? this.#pager(this.table.total) : nothing}
      <table aria-label="Transition table">
        <thead>
          <tr>
            <th scope="col">State</th>
            <th scope="col">Final</th>
            <th scope="col">Transitions</th>
          </tr>
        </thead>
        <tbody>
          ${this.table.rows.map(row)}
        </tbody>
      </table>`;
  }
}
