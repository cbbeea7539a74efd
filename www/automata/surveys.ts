// What EDSM and the searches weighed before they moved, as a sentence and a table.
import { html, nothing, type TemplateResult } from "lit";
import { count, math, number } from "../base/wording.ts";
import type { Narration } from "../player/stage.ts";
import type { CodeLength, ScoredPair, Survey } from "../wasm/statefold.js";

const PAIRS_LISTED = 8;

const bits = (tenths: number): string =>
  (tenths / 10).toLocaleString("en", { minimumFractionDigits: 1 });

function smallest({
  states,
  proved,
  atLeast,
  outOfBudget,
}: Extract<Survey, { kind: "smallest" }>): Narration {
  const doubt = outOfBudget
    ? "The search ran out of its budget"
    : "The bias may have hidden a smaller machine";
  return proved
    ? {
        title: `Smallest: ${count(states, "state")}`,
        sentence:
          "The search has proved that no machine with fewer states fits; the merges that lead to it follow.",
      }
    : {
        title: `${count(states, "state")}, not proved smallest`,
        sentence: `${doubt}, so all that is known is that at least ${number(atLeast)} are needed.`,
      };
}

export function surveyed(survey: Survey): Narration {
  switch (survey.kind) {
    case "scores": {
      const [best] = survey.pairs;
      const sentence = best
        ? html`Merging ${math(best.blue.name)} into ${math(best.red.name)} scores best: it makes
          ${count(best.score ?? 0, "pair")} of agreeing answers share a state.`
        : nothing;
      return { title: "Weighing the evidence", sentence };
    }
    case "smallest":
      return smallest(survey);
    case "shortest":
      return {
        title: "The shortest description",
        sentence: `Of the machines found${survey.outOfBudget ? " within the budget" : ""}, the first below takes the fewest bits to write down together with the examples.`,
      };
  }
}

function table(headings: string[], rows: unknown[][], more = ""): TemplateResult {
  return html`<div class="survey">
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
    ${more ? html`<p class="hint">${more}</p>` : nothing}
  </div>`;
}

const scoreRow = ({ blue, red, score, vetoed }: ScoredPair): unknown[] => [
  math(blue.name),
  math(red.name),
  score === undefined ? (vetoed ? "forbidden" : "clash") : number(score),
];

const codeRow = ({ states, machineTenths, dataTenths }: CodeLength): unknown[] => [
  number(states),
  ...[machineTenths, dataTenths, machineTenths + dataTenths].map(bits),
];

export function surveyTable(survey: Survey): unknown {
  if (survey.kind === "smallest") return nothing;
  if (survey.kind === "shortest") {
    return table(
      ["States", "Machine", "Examples", "Bits"],
      survey.candidates.map(codeRow),
      "A dead state is not counted.",
    );
  }
  const rest = survey.reds * survey.blues - PAIRS_LISTED;
  const rows = survey.pairs.slice(0, PAIRS_LISTED).map(scoreRow);
  return table(
    ["Blue state", "Red state", "Score"],
    rows,
    rest > 0 ? `${count(rest, "more pair does", "more pairs do")} no better.` : "",
  );
}
