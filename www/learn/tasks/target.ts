import { html } from "lit";
import { count, math } from "../../base/wording.ts";
import type { Disagreement } from "../../library/index.ts";
import { exampleCount, verb } from "./automata.ts";
import { figure, figureState, right, setTask, wrong } from "./task.ts";
import "./teacher.ts";

const MOST_EXAMPLES = 6;

setTask(async () => {
  const difference = (await figure.difference({ regex: "(ab)*" })) as Disagreement | null;
  if (difference) {
    const word = math(difference.word || "λ");
    return wrong(
      difference.right.includes("+")
        ? html`The word ${word} is in the target, but your machine ${verb(difference.left[0])} it.`
        : html`Your machine accepts ${word}, which is not in the target.`,
    );
  }
  const examples = await exampleCount(await figureState());
  return examples > MOST_EXAMPLES
    ? wrong(`That is the target, but from ${examples} examples. Which ones can it do without?`)
    : right(`From ${count(examples, "example")}, it has learned infinitely many words.`);
});
