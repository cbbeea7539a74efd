import { html } from "lit";
import { count, math } from "../../base/wording.ts";
import type { TransducerStep } from "../../library/index.ts";
import { examiner, figure, figureState, right, setTask, wrong } from "./task.ts";

interface Answer {
  input: string;
  output: string;
  holds: boolean;
}

const PAIRS = figure.text;
const TARGET = `outputs: words
0 -0/{zero, oh}-> 1
1 -0/{oh}-> 1
0 #{λ}
1 #{λ}`;

setTask(async () => {
  const state = await figureState();
  const answers = state.answers as Answer[];
  // With the target as its oracle, the learner finds the target from these pairs.
  const truth = examiner({ ...state, text: PAIRS, target: TARGET, answers: [] });
  for (const [i, { input, output, holds }] of answers.entries()) {
    if ((await truth.translations(input)).includes(output) === holds) continue;
    return wrong(
      html`In answer ${i + 1} you said that ${math(input)} ${holds ? "can" : "cannot"} be read as
      “${output}”. Look at the rule again, and take your answers back to there.`,
    );
  }
  if (((await figure.seek("end")).step as TransducerStep).kind === "question")
    return wrong("The learner has another question. Answer it with Yes or No.");
  return (await figure.difference({ machine: TARGET }))
    ? wrong("The machine does not follow your rule. Start again.")
    : right(
        `After ${count(answers.length, "answer")}, it follows your rule for rows of any length.`,
      );
});
