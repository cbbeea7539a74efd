import { html } from "lit";
import { math } from "../../base/wording.ts";
import type { TransducerDifference } from "../../library/index.ts";
import { figure, right, setTask, wrong } from "./task.ts";

const TARGET = `0 -a/{a}-> 1
0 -b/{b}-> 0
1 -a/{λ}-> 1
1 -b/{b}-> 0
0 #{λ}
1 #{λ}`;

setTask(async () => {
  const difference = (await figure.difference({ machine: TARGET })) as TransducerDifference | null;
  if (!difference)
    return right(html`Its second state remembers that the last letter was an ${math("a")}.`);
  const input = math(difference.input || "λ");
  const [given] = await figure.translations(difference.input);
  return wrong(
    given === undefined
      ? html`Your machine has no translation for ${input}. Add a pair for that word.`
      : html`Your machine translates ${input} as ${math(given || "λ")}. Add or correct that word’s
        pair.`,
  );
});
