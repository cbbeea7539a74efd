// The texts beside the drawings.
import { html, nothing, type TemplateResult } from "lit";
import { answer } from "../phrases/automata.ts";
import type { Expression, Report } from "./session.ts";

export function sourceNote(report: Report | undefined, unmerged = false): string {
  switch (report?.source) {
    case "machine":
      return "Read as a machine. An expression such as (ab)*, a sample, or L1 to L15 works here too.";
    case "regex":
      return `Read as a regular expression, and drawn ${unmerged ? "symbol by symbol" : "with the fewest states"}.`;
    case "language":
      return `One of the chapter’s test languages${report.description ? `: ${report.description}` : "."}`;
    case "sample":
      return `Read as a sample, and drawn as its ${unmerged ? "maximal canonical machine" : "prefix tree"}.`;
    default:
      return "";
  }
}

export const CANONICAL = html`<div class="prose">
  <p class="headline">One language, two machines</p>
  <p>
    <b>A(L)</b> is the smallest machine that accepts the language. It never rejects: it just has no
    answer for other words.
  </p>
  <p>
    <b>U(L)</b> is the smallest machine that also rejects every other word. It has one more state if
    A(L) lacks an arrow, for words that can no longer be accepted.
  </p>
  <p class="hint">The canonical DFA and the canonical UFSA, as in the chapter’s Figure 5.2.</p>
</div>`;

export const LABELS = html`<p class="hint">
  A label says where a state can lead: + only to acceptance (positive), − only to rejection
  (negative), ± to both (mixed), and none to neither (uncertain). These are by the state’s tails, as
  in Table 5.1. The learners join labels when they merge, which can give less.
</p>`;

export function expressionList(expressions: Expression[] | undefined): unknown {
  const entry = ({ name, written }: Expression): TemplateResult =>
    html`<dt>Words that are ${answer(name)}</dt>
      <dd>${written.problem ? written.problem.message : html`<code>${written.value}</code>`}</dd>`;
  return expressions ? html`<dl class="expressions">${expressions.map(entry)}</dl>` : nothing;
}
