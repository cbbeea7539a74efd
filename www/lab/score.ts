// How a machine did on a test file.
import { html, nothing, type TemplateResult } from "lit";
import { count, number } from "../base/wording.ts";
import type { TestScore } from "../library/index.ts";
import type { TestReport } from "./session.ts";

const SIGNS = new Map([
  ["+", "positive"],
  ["-", "negative"],
]);

const className = (name: string): string => SIGNS.get(name) ?? name;

/** Only a perfect score reads 100%. */
const percent = (share: number): string =>
  `${(share < 100 ? Math.min(share, 99.9) : share).toFixed(1)}%`;

function confusionTable({ classes, confusion }: TestScore): TemplateResult {
  const row = (counts: number[], truth: number): TemplateResult =>
    html`<tr>
      <th scope="row">${className(classes[truth]!)}</th>
      ${counts.map((words, said) => html`<td class=${said === truth ? "right" : ""}>${number(words)}</td>`)}
    </tr>`;
  return html`<div class="scroller" tabindex="0" role="group" aria-label="Confusion table">
    <table class="results confusion">
      <thead>
        <tr>
          <td></td>
          <th scope="col" colspan=${classes.length + 1}><span>The machine says</span></th>
        </tr>
        <tr>
          <th scope="col">The word is</th>
          ${[...classes.map(className), "unknown"].map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${confusion.map(row)}
      </tbody>
    </table>
  </div>`;
}

export function scoreReport({ examples, states, proved, score }: TestReport): TemplateResult {
  const { accuracy, strictAccuracy, labelled, unlabelled } = score;
  const learned = `From ${count(examples, "example")} it learned a machine of ${count(states, "state")}${proved === undefined ? "" : proved ? ", which is proved smallest" : ", which is not proved smallest"}.`;
  if (accuracy === undefined || strictAccuracy === undefined)
    return html`<div class="score">
      <p class="headline">
        <b>${number(unlabelled)}</b> ${unlabelled === 1 ? "prediction" : "predictions"}
      </p>
      <p>
        ${learned} No test word has a class, so there is no accuracy. The download has the machine’s
        answer for each.
      </p>
    </div>`;
  return html`<div class="score">
    <div>
      <p class="headline"><b>${percent(accuracy)}</b> of ${count(labelled, "test word")} right</p>
      <p>
        ${learned}
        ${accuracy === strictAccuracy ? nothing : `An unknown word counts as negative, as in the chapter. Counted as wrong, it is ${percent(strictAccuracy)}.`}
        ${unlabelled ? `The test file also has ${count(unlabelled, "word")} without a class, which the predictions include.` : nothing}
      </p>
    </div>
    ${confusionTable(score)}
  </div>`;
}
