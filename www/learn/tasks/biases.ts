import { html } from "lit";
import { list, math } from "../../playground/wording.ts";
import { verb } from "./automata.ts";
import { figures, right, setTask, wrong } from "./task.ts";

setTask(async (word) => {
  const answers = await Promise.all(figures.map((figure) => figure.classify(word)));
  for (const figure of figures) figure.setAttribute("word", word);
  const told = list(
    answers.map((answer, i) => `the ${["first", "second", "third"][i]} ${verb(answer)} it`),
  );
  const report = html`The figures show the paths of ${math(word)}: ${told}.`;
  if (new Set(answers).size === figures.length) return right(report);
  const advice = answers.includes(null)
    ? "Try another word."
    : "Look for a state that lacks an arrow, and lead a word there.";
  return wrong(html`${report} ${advice}`);
});
