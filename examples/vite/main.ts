import { init, learnAutomaton, readSample } from "statefold";
import "statefold/embed";

const text = "+ ab\n+ abab\n- a";

// The element learns in a worker.
const figure = document.querySelector("statefold-playground")!;
figure.text = text;
const { stateCount } = await figure.machine();

// The library learns right here.
await init();
const answer = learnAutomaton(readSample(text)).classify("ababab");

document.querySelector("#answer")!.textContent = `${stateCount} states; ababab is ${answer}`;
