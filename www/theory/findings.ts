// The answers of the tests and of "Try a word", in words.
import { html, nothing, type TemplateResult } from "lit";
import { math } from "../base/wording.ts";
import { tone } from "../drawing/shapes.ts";
import type { WordTrace } from "../library/index.ts";
import { answer } from "../phrases/automata.ts";
import { reason } from "../phrases/witnesses.ts";
import type { Attempt } from "../workers/problem.ts";
import type { Finding, TestName } from "./tests.ts";

const TESTS: Record<TestName, [title: string, yes: string]> = {
  deterministic: ["Deterministic", "No state has two arrows for one symbol."],
  consistent: ["Consistent", "No word gets two answers."],
  complete: ["Complete", "Every word gets exactly one answer."],
  same: ["Gives the same answers", "No word tells them apart."],
  structural: ["Is the sample structurally complete", "It uses every arrow and final state."],
  extends: ["Extends it", "It keeps all the other’s answers."],
  consistentlyExtends: ["Consistently extends it", "It keeps them, and no word gets two."],
  completelyExtends: ["Completely extends it", "It keeps them, and every word gets one."],
  covers: ["Covers it", "Merging the other’s states gives it."],
  consistentlyCovers: ["Consistently covers it", "Merging gives it, and no word gets two answers."],
};

/** `light` hears of the test whose witness is to be shown, or of none. */
export function findingList(
  findings: Finding[],
  lit: TestName | undefined,
  light: (test: TestName | undefined) => void,
): TemplateResult {
  const row = ({ test, value, problem }: Finding): TemplateResult => {
    const [title, yes] = TESTS[test];
    const show = html`<button
      class="link"
      aria-label="Show why: ${title}"
      aria-pressed=${test === lit}
      @click=${() => light(test === lit ? undefined : test)}
    >
      Show
    </button>`;
    return html`<li data-test=${test}>
      <p>
        ${title}?
        <b class=${value === null ? "yes" : ""}
          >${problem ? "Too large to tell." : value ? "No." : "Yes."}</b
        >
      </p>
      ${value && value.kind !== "noChoice" ? show : nothing}
      <p class="why">${problem?.message ?? (value ? reason(value) : yes)}</p>
    </li>`;
  };
  return html`<ul class="findings">
    ${findings.map(row)}
  </ul>`;
}

export function traceNote(
  tried: Attempt<WordTrace> | undefined,
  classes: readonly string[],
): unknown {
  if (!tried?.value) return tried?.problem.message ?? nothing;
  const { paths, ends, stuckOn } = tried.value;
  const outcome = (name: string | undefined, end: string): TemplateResult => {
    const why =
      stuckOn !== undefined
        ? html`${math(end)} has no arrow for ${math(stuckOn)}`
        : html`it ends in ${math(end)}${name === undefined ? ", which gives no answer" : ""}`;
    return html`<span><b class="toned ${tone(name, classes)}">${answer(name)}</b>: ${why}.</span>`;
  };
  return paths.map((path, i) => outcome(path.class, ends[i]!));
}
