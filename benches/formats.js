// Times reading and writing through the npm package. Run scripts/build first.
//   node benches/formats.js
import { init, learnAutomaton, readAutomaton, readSample } from "../dist/package/library/index.js";
import { abbadingo } from "./workloads.js";

const RUNS = 9;

/** The median processor time of some work, which other programs disturb less than the clock's. */
function milliseconds(work) {
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.round(times.toSorted((a, b) => a - b)[RUNS >> 1]);
}

function rows(name, value, read, formats) {
  return formats.map((format) => {
    const text = value.write(format);
    return {
      name,
      format,
      kB: Math.round(text.length / 1000),
      "read ms": milliseconds(() => read(text)),
      "write ms": milliseconds(() => value.write(format)),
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
