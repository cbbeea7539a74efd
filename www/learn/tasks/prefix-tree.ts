import { count } from "../../base/wording.ts";
import { exampleCount } from "./automata.ts";
import { figure, figureState, right, setTask, wrong } from "./task.ts";

const [EXAMPLES, STATES] = [4, 5];

setTask(async () => {
  const examples = await exampleCount(await figureState());
  const { stateCount } = await figure.machine();
  if (examples !== EXAMPLES)
    return wrong(`You have ${count(examples, "different example")}, and the task asks for four.`);
  if (stateCount === STATES)
    return right("Four states end an example, and just one more is needed to join them up.");
  const advice =
    stateCount > STATES
      ? "An example that is a prefix of another adds no new state."
      : "Make one of the words longer.";
  return wrong(`Your tree has ${count(stateCount, "state")}. ${advice}`);
});
