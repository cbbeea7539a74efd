// Times an example that fits against relearning, and seeking in a run. Run scripts/build first.
//   node benches/incremental.js
import {
  AutomatonRun,
  IncrementalLearner,
  init,
  learnAutomaton,
  readSample,
} from "../dist/package/library/index.js";
import { median, rounded, timed } from "./timing.js";
import { l4, random } from "./workloads.js";

const EXTRA = 1000;
const SEEKS = 50;

/** The words and signs of an Abbadingo file. */
function examplesOf(text) {
  const rows = text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(" "));
  return rows.map(([sign, , ...symbols]) => [symbols.join(""), sign === "1" ? "+" : "-"]);
}

/** The first words in shortlex order, with their signs in L4. */
function firstWords(count) {
  const words = Array.from({ length: count }, (_, index) => (index + 1).toString(2).slice(1));
  return words.map((word) => [word, word.includes("000") ? "-" : "+"]);
}

const typed = (examples) => examples.map(([word, sign]) => sign + word).join("\n");

function fitting(count) {
  // The short words identify the language, so that the long ones fit.
  const short = firstWords(127);
  const examples = [...short, ...examplesOf(l4(count + EXTRA - short.length))];
  const known = examples.slice(0, count);
  const learner = new IncrementalLearner();
  const [, all] = timed(() => known.forEach((example) => learner.add(...example)));
  const extra = examples.slice(count).map((example) => timed(() => learner.add(...example)));
  const fits = extra.filter(([verdict]) => verdict === "fitting").map(([, time]) => time * 1000);
  learner.dispose();
  const sample = readSample(typed(known));
  const relearning = Array.from({ length: 5 }, () => timed(() => learnAutomaton(sample))[1] * 1000);
  return {
    examples: count,
    "adding all, ms": Math.round(all),
    "one that fits, µs": rounded(median(fits)),
    "relearning, µs": rounded(median(relearning)),
  };
}

function seeking(name, text, method) {
  const run = new AutomatonRun(readSample(text), { method, order: { shuffle: 1 } });
  const [scenes, learning] = timed(() => run.sceneCount);
  const draw = random(1);
  const seek = () => timed(() => run.frame({ scene: draw(scenes), beat: 0 }))[1];
  const seeks = Array.from({ length: SEEKS }, seek);
  run.dispose();
  return {
    sample: name,
    method,
    scenes,
    "learning, ms": Math.round(learning),
    "median seek, ms": rounded(median(seeks)),
    "slowest seek, ms": Math.round(Math.max(...seeks)),
  };
}

await init();
console.table([1000, 100_000].map(fitting));
console.table([
  seeking("L4, 1,000 long words", l4(1000), "sm1"),
  seeking("L4, all 4,095 short words", typed(firstWords(4095)), "sm1"),
  seeking("L4, all 511 short words", typed(firstWords(511)), "sm2"),
]);
