// Whether the result equals the target, and one click that helps if it does not.
import { html, nothing, type TemplateResult } from "lit";
import { count, math, number } from "../base/wording.ts";
import type { Remedy, Verdict } from "./exercise.ts";
import type { Answer, LearnerOptions } from "./state.ts";
import { pairText } from "./wording.ts";

export interface Remedies {
  addPairs(lines: string[]): void;
  fillCharacteristic(): void;
  answer(answer: Answer): void;
  setOptions(options: LearnerOptions): void;
  dropTarget(): void;
}

const offer = (label: string, action: () => void): TemplateResult =>
  html`<button @click=${action}>${label}</button>`;

/** Why, if that needs saying, and the button. */
function help(remedy: Remedy, act: Remedies): [unknown, unknown] {
  switch (remedy.kind) {
    case "addWitness":
      return [nothing, offer("Add this pair", () => act.addPairs(remedy.lines))];
    case "addTranslation":
      return [nothing, offer("Add the target’s translation", () => act.addPairs(remedy.lines))];
    case "complete":
      return [
        "A pair cannot say no, but the characteristic sample prompts the right question.",
        offer(`Add its ${count(remedy.lines.length, "missing pair")}`, () =>
          act.addPairs(remedy.lines),
        ),
      ];
    case "useCharacteristic":
      return [nothing, offer("Use the characteristic sample", act.fillCharacteristic)];
    case "fixLine":
      return [
        `The target rejects a pair on line ${number(remedy.line)}: correct or remove it.`,
        nothing,
      ];
    case "fixAnswer": {
      const { answer } = remedy;
      return [
        html`Unlike the target, you said ${answer.holds ? "yes" : "no"} to
        ${math(pairText(answer))}.`,
        offer("Change that answer", () => act.answer({ ...answer, holds: !answer.holds })),
      ];
    }
    case "useSdt":
      return [
        remedy.because === "sets"
          ? "The target gives this input several translations, and OSTIA learns only one."
          : "The target has no translation for this input, and pairs alone cannot say so.",
        offer("Use the SDT learner", () => act.setOptions({ method: "sdt", oracle: "target" })),
      ];
  }
}

export function verdictNote(
  verdict: Verdict | undefined,
  asksTarget: boolean,
  act: Remedies,
): unknown {
  switch (verdict?.kind) {
    case undefined:
      return nothing;
    case "equal":
      return html`<p>
        <b class="toned tone-positive">✓ It equals the target.</b> Both give every input the same
        translations.
      </p>`;
    case "unrelated":
      return html`<p>
          The target accepts none of these
          pairs${asksTarget ? ", so its answers are of no use here" : ""}.
        </p>
        ${offer(asksTarget ? "Drop it and answer yourself" : "Drop the target", act.dropTarget)}`;
    case "different": {
      const [why, button] = help(verdict.remedy, act);
      return html`<p>
          <b class="toned tone-negative">✗ It differs from the target.</b> Only the
          ${verdict.targetAccepts ? "target" : "result"} accepts ${math(pairText(verdict))}. ${why}
        </p>
        ${button}`;
    }
  }
}
