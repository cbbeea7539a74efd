import { count, list } from "../../base/wording.ts";
import type { AnyState } from "../../embed/api.ts";
import type { AutomatonStep } from "../../library/index.ts";
import { examiner, figureState, right, setTask, wrong } from "./task.ts";

type Arrival = Extract<AutomatonStep, { kind: "example" }>;

const [GIVEN, WANTED] = [2, 3];

const VERDICTS = {
  fitting: { verb: "fits", advice: "To fit, a word needs the sign that the machine gives it." },
  ignored: { verb: "is ignored", advice: "To be ignored, a word can run out of arrows." },
  contradicting: {
    verb: "contradicts",
    advice: "To contradict, take a new word that the machine answers, and give it the other sign.",
  },
};

/** The steps at which the examples arrive, up to the last one that the task asks for. */
async function arrivals(state: AnyState): Promise<Arrival[]> {
  const run = examiner(state);
  const found: Arrival[] = [];
  for (let scene = 0; found.length < GIVEN + WANTED; scene++) {
    const { step, atEnd } = await run.seek(scene);
    if (atEnd) break;
    if ((step as AutomatonStep).kind === "example") found.push(step as Arrival);
  }
  return found;
}

setTask(async () => {
  const all = await arrivals(await figureState());
  const total = all[0]?.total ?? 0;
  if (total !== GIVEN + WANTED)
    return wrong(`There should be five examples in all, and you have ${count(total, "example")}.`);
  const added = all.slice(GIVEN);
  const told = list(
    added.map(({ example, verdict }) => `line ${example.line} ${VERDICTS[verdict].verb}`),
  );
  const missing = Object.entries(VERDICTS).find(([name]) =>
    added.every(({ verdict }) => verdict !== name),
  );
  const report = `In your sample, ${told}.`;
  return missing ? wrong(`${report} ${missing[1].advice}`) : right(report);
});
