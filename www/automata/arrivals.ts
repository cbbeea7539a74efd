// The steps of an incremental learner that are not merges, in words.
import { html, type TemplateResult } from "lit";
import { count, math, number } from "../base/wording.ts";
import type { AutomatonStep } from "../library/index.ts";
import { answer, example, rule } from "../phrases/automata.ts";
import type { Narration } from "../player/stage.ts";

type Step<Kind> = Extract<AutomatonStep, { kind: Kind }>;

const VERDICTS = {
  fitting: { verb: "fits", line: "fitting" },
  ignored: { verb: "is ignored", line: "example" },
  contradicting: { verb: "contradicts", line: "example" },
};

function finding({ verdict, end, given, missing, constraint }: Step<"example">): TemplateResult {
  if (constraint) return html`taken in as it is, it would break ${rule(constraint)}`;
  if (missing !== undefined)
    return html`${math(end.name)} has no arrow for ${math(missing)}, so the machine has no answer
    yet`;
  if (verdict === "ignored") return html`it ends in ${math(end.name)}, which gives no answer yet`;
  const consequence = verdict === "fitting" ? "so nothing needs to change" : "which is wrong";
  return html`it ends in ${math(end.name)} and is ${answer(given)}, ${consequence}`;
}

export function arrival(
  step: Step<"example" | "grow" | "restart" | "split">,
  classes: readonly string[],
): Narration {
  const named = example(step.example, classes);
  switch (step.kind) {
    case "example":
      return {
        title: html`${named} ${VERDICTS[step.verdict].verb}`,
        sentence: html`Example ${number(step.number)} of ${number(step.total)}: ${finding(step)}.`,
        line: VERDICTS[step.verdict].line,
      };
    case "grow":
      return {
        title: "The machine grows",
        sentence:
          step.states === 0
            ? html`The state in which ${named} ends gets its answer.`
            : html`A tail of ${count(step.states, "new state")} makes room for ${named}.`,
        line: "grow",
      };
    case "restart":
      return {
        title: "Starting over",
        sentence: html`Some merge was wrong for ${named}, so all are undone, back to the prefix tree
        of the examples so far.`,
        line: "split",
      };
    case "split":
      return {
        title: html`${math(step.state.name)} is split off`,
        sentence: html`To give ${named} a path of its own, ${math(step.state.name)} leaves
        ${math(step.from)}${
          step.remaining > 0 ? `; that forces ${count(step.remaining, "more split")}` : ""
        }.`,
        line: "split",
      };
  }
}
