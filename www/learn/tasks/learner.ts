import { html } from "lit";
import { math } from "../../base/wording.ts";
import type { StepFacts } from "../../embed/api.ts";
import type { AutomatonStep } from "../../library/index.ts";
import { examiner, figure, form, right, setTask, wrong } from "./task.ts";

const QUESTION = Number(figure.getAttribute("step"));

/** How each choice of the next turn ends, by the partner's name or "stay". The last one is taken. */
async function outcomes(): Promise<Map<string, StepFacts>> {
  const run = examiner({ text: figure.text });
  const found = new Map<string, StepFacts>();
  for (let facts = await run.seek(QUESTION + 1); !facts.atEnd; facts = await run.step()) {
    const step = facts.step as AutomatonStep;
    if (step.kind !== "trial") return found.set("stay", facts);
    if (step.phase.kind !== "undo") found.set(step.partner.name, facts);
    if (step.phase.kind === "accept") break;
  }
  return found;
}

setTask(async (answer) => {
  const found = await outcomes();
  const outcome = found.get(answer);
  if (!outcome)
    return wrong(html`It never comes to that. Try the earlier states in order, from ${math("λ")}.`);
  await figure.seek(outcome.position);
  if (answer !== [...found.keys()].at(-1))
    return wrong(`The figure now shows that merge, after its folds: ${outcome.sentence}`);
  figure.setAttribute("panels", "story player");
  return right(`${outcome.sentence} You can now play the rest of the run.`);
});

form.addEventListener("input", ({ target }) => target !== figure && void figure.seek(QUESTION));
