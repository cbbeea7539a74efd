// One table of results: our figures, and the printed ones beside them.
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { LabRow, LabTable } from "../library/index.ts";
import { spread } from "./numbers.ts";

interface Column {
  /** Its place among all the table's columns. */
  at: number;
  group: string;
  measure: string;
  /** Whether the chapter has figures for it. */
  printed: boolean;
  digits: number;
  /** Whether it leaves room for deviations. Rates always do, so that they stay put during a run. */
  scattered: boolean;
}

const COUNTS = ["States", "Transitions", "Length"];

const BLANK = html`<span class="mean blank" role="img" aria-label="No figure">·</span
  ><small class="deviation"></small>`;

export const titleOf = ({ name }: LabTable): string =>
  name === "beyond" ? "Our own table" : `Table ${name}`;

export const distinct = (names: string[]): string[] => [...new Set(names)];

function columnsOf({ columns, rows }: LabTable): Column[] {
  return columns.map(([group, measure], at) => ({
    at,
    group,
    measure,
    printed: rows.some(({ cells }) => cells[at]!.printed !== undefined),
    digits: COUNTS.includes(measure) ? 0 : 1,
    scattered: !COUNTS.includes(measure) || rows.some(({ cells }) => cells[at]!.ours?.deviation),
  }));
}

function headings(columns: Column[]): TemplateResult[] {
  const row = (name: "group" | "measure", spans: Column[][]): TemplateResult[] => {
    if (distinct(columns.map((column) => column[name])).length === 1) return [];
    const heading = (span: Column[]): TemplateResult =>
      html`<th scope="col" colspan=${span.length + span.filter(({ printed }) => printed).length}>
        <span>${span[0]![name]}</span>
      </th>`;
    return [
      html`<tr>
        <td></td>
        ${spans.map(heading)}
      </tr>`,
    ];
  };
  const groups = distinct(columns.map(({ group }) => group));
  const sources = ({ printed }: Column): TemplateResult =>
    html`<th scope="col">ours</th>
      ${printed ? html`<th scope="col" class="printed">printed</th>` : nothing}`;
  return [
    ...row(
      "group",
      groups.map((name) => columns.filter(({ group }) => group === name)),
    ),
    ...row(
      "measure",
      columns.map((column) => [column]),
    ),
    html`<tr class="sources">
      <td></td>
      ${columns.map(sources)}
    </tr>`,
  ];
}

/** A row's name, with the numbers of the notes that mention it. */
function rowHeading({ name, description }: LabRow, notes: string[]): TemplateResult {
  const mentions = notes.flatMap((note, at) => (note.split(/\W+/).includes(name) ? at + 1 : []));
  return html`<th scope="row">
    <span class="name"
      >${name}${description && mentions.length ? html`<span class="unseen">, note </span><sup>${mentions.join(",")}</sup>` : nothing}</span
    >
    ${description ? html`<small>${description}</small>` : nothing}
  </th>`;
}

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A table is one stop for the Tab key, and the arrow keys go from figure to figure. */
function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  const grid = [...(event.currentTarget as HTMLTableSectionElement).rows].map((row) => [
    ...row.querySelectorAll("button"),
  ]);
  const from = event.target as HTMLButtonElement;
  const row = grid.findIndex((buttons) => buttons.includes(from));
  grid[row + step[0]]?.[grid[row]!.indexOf(from) + step[1]]?.focus();
  event.preventDefault();
}

/** The columns of one measure, or else all. `open` is called with a figure's row and column. */
export function resultsTable(
  table: LabTable,
  measure: string | undefined,
  open: (row: number, column: number) => void,
): TemplateResult {
  const columns = columnsOf(table).filter((column) => !measure || column.measure === measure);
  const cell = (row: number, column: Column): TemplateResult => {
    const { ours, printed } = table.rows[row]!.cells[column.at]!;
    const digits = (figure: number): number =>
      Number.isInteger(figure) && !column.scattered ? column.digits : 1;
    return html`<td class=${classMap({ scattered: column.scattered, count: column.digits === 0 })}>
        <button
          tabindex=${row === 0 && column === columns[0] ? 0 : -1}
          title="Open one of these runs in the playground"
          @click=${() => open(row, column.at)}
        >
          ${ours ? spread(ours, digits(ours.mean)) : BLANK}
        </button>
      </td>
      ${column.printed ? html`<td class="printed">${printed?.toFixed(Number.isInteger(printed) ? column.digits : 1)}</td>` : nothing}`;
  };
  const line = (row: LabRow, at: number): TemplateResult =>
    html`<tr class=${row.name === "Mean" ? "total" : ""}>
      ${rowHeading(row, table.notes)} ${columns.map((column) => cell(at, column))}
    </tr>`;
  return html`<div class="scroller">
    <table class="results" aria-label=${titleOf(table)}>
      <thead>
        ${headings(columns)}
      </thead>
      <tbody @keydown=${moveFocus}>
        ${table.rows.map(line)}
      </tbody>
    </table>
  </div>`;
}
