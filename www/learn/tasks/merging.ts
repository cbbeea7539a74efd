import { count } from "../../base/wording.ts";
import { figure, right, setTask, wrong } from "./task.ts";

setTask(async () => {
  const { stateCount } = await figure.machine();
  return stateCount === 2
    ? right("Every letter now switches sides: the machine accepts the words of even length.")
    : wrong(
        `There are still ${count(stateCount, "state")}. Try two that give the same answer: two squares, or two double circles.`,
      );
});
