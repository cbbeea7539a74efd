import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { type AutomataState, automataState } from "../automata/state.ts";
import { checkbox, radios } from "../base/fields.ts";
import { count } from "../base/wording.ts";
import type { LabOptions, LabTable } from "../library/index.ts";
import { linkTo } from "../sharing/links.ts";
import { type Problem, problemOf } from "../workers/problem.ts";
import { Job } from "./job.ts";
import { wholeNumber } from "./numbers.ts";
import { downloadButton, LabPart, quick } from "./part.ts";
import type { CellPlace, TablesReport } from "./session.ts";
import type { LabState } from "./state.ts";
import { distinct, resultsTable, titleOf } from "./table.ts";

/** The summary comes first. */
const CHAPTER = ["5.5", "5.3", "5.4", "5.6", "5.7"];

/** A table with more columns shows one measure at a time. */
const MOST_COLUMNS = 6;
const ALL = "All";

/** A prime, so that click after click reaches all of a cell's runs, and soon another language. */
const RUN_STRIDE = 47;

const MEANINGS: Record<string, string> = {
  Positive: "the percentage of the language’s test words that the machine accepts",
  Negative: "the percentage of the other test words that it does not accept",
  Total: "the percentage of all test words that it gets right",
  Average: "the mean of the positive and the negative rate",
  Identified: "the percentage of samples from which it finds the target",
  "Same language":
    "the percentage of samples from which it finds a machine for the target’s language",
  States: "the number of states of the learned machine",
  Transitions: "the number of transitions of the learned machine",
  Length:
    "the learner is given all words up to this length. A dot after a run means that 8 was not enough, and the mean leaves it out",
};

const layoutOf = ({ stronger, beyond }: LabState): LabOptions => ({
  tables: beyond ? [...CHAPTER, "beyond"] : CHAPTER,
  stronger,
});

const optionsOf = (state: LabState): LabOptions => ({
  ...layoutOf(state),
  seed: wholeNumber(state.seed, "The seed"),
  repeats: wholeNumber(state.repeats, "The number of repeats"),
});

/** The chapter's tables, run live. */
@customElement("sf-experiments")
export class ExperimentsSection extends LabPart {
  readonly #job = new Job<TablesReport>(this);
  /** What is shown before a run. */
  @state() private blank: LabTable[] = [];
  /** Why the tables, or a run of theirs, cannot be shown. */
  @state() private problem?: Problem;
  #opened = 0;

  protected override firstUpdated(): void {
    this.#layOut({});
  }

  #layOut(changes: Partial<LabState>): void {
    if (Object.keys(changes).length > 0) this.edit(changes);
    this.#job.clear();
    quick
      .call((core) => core.blankTables(layoutOf(this.state)))
      .then((tables) => (this.blank = tables), this.#fail);
  }

  readonly #fail = (error: unknown): void => {
    this.problem = problemOf(error);
  };

  async #open(cell: CellPlace, runs: number): Promise<void> {
    this.problem = undefined;
    const settings = this.#job.report?.options ?? optionsOf(this.state);
    const run = (++this.#opened * RUN_STRIDE) % runs;
    const { sample, options, target, language } = await quick.call((core) =>
      core.runBehind(settings, cell, run),
    );
    const state: AutomataState = {
      ...automataState(sample, options),
      target: language ?? target,
      view: "target",
    };
    const link = await linkTo(state);
    // A new tab leaves the results where they are, but a browser may refuse it.
    if (!open(link)) location.assign(link);
  }

  #figure(table: LabTable, at: number, earlierNotes: string[]): TemplateResult {
    const measures = distinct(table.columns.map(([, measure]) => measure));
    const wide = measures.length > 1 && table.columns.length > MOST_COLUMNS;
    const chosen = [this.state.measures[table.name], "Identified", "States", ALL].find(
      (name) => name === ALL || (wide && measures.includes(name!)),
    )!;
    const only = chosen === ALL ? undefined : chosen;
    const choose = (measure: string): void =>
      this.edit({ measures: { ...this.state.measures, [table.name]: measure } });
    const choices = [...measures, ALL].map((name): [string, string] => [name, name]);
    const open = (row: number, column: number): void =>
      void this.#open([at, row, column], table.rows[row]!.cells[column]!.runs).catch(this.#fail);
    const meaning = (name: string): TemplateResult => html`<b>${name}:</b> ${MEANINGS[name]}. `;
    const notes = html`<ol class="notes">
      ${table.notes.map((note) => html`<li>${note}</li>`)}
    </ol>`;
    return html`<figure class="tabular">
      <figcaption>
        <h3><b>${titleOf(table)}.</b> ${table.title}</h3>
        ${wide ? radios(table.name, chosen, choices, choose, `What ${titleOf(table)} shows`) : nothing}
      </figcaption>
      ${resultsTable(table, only, open)}
      <p class="key">${(only ? [only] : measures).map(meaning)}</p>
      ${
        table.notes.every((note) => earlierNotes.includes(note))
          ? html`<details>
              <summary>The same notes apply</summary>
              ${notes}
            </details>`
          : notes
      }
    </figure>`;
  }

  protected override render(): TemplateResult {
    const { stronger, beyond } = this.state;
    const { report, problem } = this.#job;
    const tables = report?.tables ?? this.blank;
    const notesBefore = (at: number): string[] => tables.slice(0, at).flatMap(({ notes }) => notes);
    const origin =
      report &&
      html`<span>Seed ${report.options.seed}, ${count(report.options.repeats!, "repeat")}.</span>
        ${downloadButton("Download the tables (CSV)", "statefold-tables.csv", report.csv)}`;
    return html`<div class="settings">
        ${this.field("Seed", "seed")} ${this.field("Repeats", "repeats")}
        <div>
          ${checkbox("Add the newer learners", stronger, (stronger) => this.#layOut({ stronger }))}
          ${checkbox("Add a table of other targets and samples", beyond, (beyond) => this.#layOut({ beyond }))}
        </div>
      </div>
      <div class="pinned">
        ${this.#job.controls("Run the experiments", (core) => core.startTables(optionsOf(this.state)), origin)}
        ${this.alerts(problem ?? this.problem)}
      </div>
      ${tables.map((table, at) => this.#figure(table, at, notesBefore(at)))}`;
  }
}
