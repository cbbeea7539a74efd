import { html } from "lit";
import { math } from "../../base/wording.ts";
import { examiner, figure, right, setTask, wrong } from "./task.ts";

const GIVEN = (JSON.parse(figure.getAttribute("settings")!) as { set: string }).set.split(", ");

/** With no oracle, one input's translations end up on one arrow, as a list of primes. */
async function primeCount(set: string[]): Promise<number> {
  const learner = examiner({
    kind: "transducers",
    text: `x -> ${set.join(" | ")}`,
    target: "",
    options: { oracle: "data" },
  });
  const { text } = await learner.machine("json");
  const { transitions } = JSON.parse(text) as { transitions: { output: unknown[] }[] };
  return transitions[0]!.output.length;
}

setTask(async (answer) => {
  if (!/^[ab]+$/.test(answer))
    return wrong(html`Type one string of ${math("a")}’s and ${math("b")}’s.`);
  if (GIVEN.includes(answer)) return wrong(html`The set has ${math(answer)} already.`);
  const set = [...GIVEN, answer];
  const primes = await primeCount(set).catch((error: Error & { lines?: number[] }) => {
    // The only fault that the line can have is that its outputs are no antichain.
    if (!error.lines?.length) throw error;
  });
  figure.setAttribute("settings", JSON.stringify({ set: (primes ? set : GIVEN).join(", ") }));
  if (!primes)
    return wrong(
      html`With ${math(answer)}, one string would be a prefix of another. The set has to remain an
      antichain.`,
    );
  return primes > 1
    ? right("The same tree now follows each point of the cut, as the figure shows.")
    : wrong(
        html`With ${math(answer)} it is still a prime. Compare the endings after ${math("a")} with
        those after ${math("ba")}.`,
      );
});
