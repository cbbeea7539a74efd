// Times reading and writing through the npm package. Run scripts/build first.
//   node benches/formats.js
import { init, learnAutomaton, readAutomaton, readSample } from "../dist/package/library/index.js";
import { leastCpu } from "./timing.js";
import { abbadingo } from "./workloads.js";

const RUNS = 5;

function rows(name, value, read, formats) {
  return formats.map((format) => {
    const text = value.write(format);
    return {
      name,
      format,
      kB: Math.round(text.length / 1000),
      "read ms": leastCpu(() => read(text), RUNS),
      "write ms": leastCpu(() => value.write(format), RUNS),
    };
  });
}

await init();
const words = readSample(abbadingo(512, 115_000));
const letters = readSample(words.write("stamina").replace(/(?<=\d) /g, ""));
const machine = learnAutomaton(words);
console.table([
  ...rows("115,000 words", words, readSample, ["abbadingo", "stamina"]),
  ...rows("115,000 words, unspaced", letters, readSample, ["text", "csv", "json"]),
  ...rows(`${machine.stateCount} states`, machine, readAutomaton, [
    "text",
    "json",
    "dot",
    "jflap",
    "att",
  ]),
]);
