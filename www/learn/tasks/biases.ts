import { html } from "lit";
import { list, math } from "../../base/wording.ts";
import { verb } from "./automata.ts";
import { figures, form, right, setTask, wrong } from "./task.ts";

const NAMES = [...form.querySelectorAll(".row p")].map((name) => name.textContent);

setTask(async (word) => {
  const answers = await Promise.all(figures.map((figure) => figure.classify(word)));
  for (const figure of figures) figure.setAttribute("word", word);
  const told = list(answers.map((answer, i) => `“${NAMES[i]}” ${verb(answer)} it`));
  const report = html`The figures show the path of ${math(word)}. ${told}.`;
  if (new Set(answers).size === figures.length) return right(report);
  const advice = answers.includes(null)
    ? "Now find an unknown word on which the other two disagree."
    : "Look for a state that lacks an arrow, and lead a word there.";
  return wrong(html`${report} ${advice}`);
});
