// Measures the transducer learners through the package. Run scripts/build, then
// `node benches/transducers.js`. It reports times, and fails only if a result is wrong or too
// many questions are asked.
import * as statefold from "../dist/package/library/index.js";
import { median, rounded, timed } from "./timing.js";
import { sparsePairs } from "./workloads.js";

const { learnTransducer, randomTransducer, readPairs, TransducerRun } = statefold;
const SMALL_TARGETS = 3000;
const MOST_QUESTIONS = 35;
const SEEDS = [1, 2, 3, 4, 5];

function expect(holds, complaint) {
  if (holds) return;
  console.error(complaint);
  process.exitCode = 1;
}

/** The median of each field. */
function medians(rows) {
  const fields = Object.keys(rows[0]);
  return Object.fromEntries(fields.map((field) => [field, median(rows.map((row) => row[field]))]));
}

function identify(target) {
  const [sample, sampleMs] = timed(() => target.characteristicSample());
  const [[learned, questions], learnMs] = timed(() => {
    const run = new TransducerRun(sample, { oracle: target });
    const outcome = [run.result(), run.questionCount];
    run.dispose();
    return outcome;
  });
  expect(learned.write() === target.canonical().write(), `Missed:\n${target.write()}`);
  return {
    states: learned.stateCount,
    pairs: sample.size,
    questions,
    sampleMs: rounded(sampleMs),
    learnMs: rounded(learnMs),
  };
}

function ostia(seed, lengths) {
  const target = randomTransducer({ seed, states: 50, outputs: 1 });
  const rows = sparsePairs(target, seed, lengths);
  const sample = readPairs(rows.map(({ input, output }) => `${input} -> ${output}`).join("\n"));
  const [learned, learnMs] = timed(() => learnTransducer(sample, { method: "ostia" }));
  const fits = sample.rows().every(({ input, output }) => learned.accepts(input, output));
  expect(fits, "OSTIA lost a pair.");
  return {
    shortest: lengths[0],
    longest: lengths[1],
    states: learned.stateCount,
    learnMs: rounded(learnMs),
  };
}

await statefold.init();

const small = Array.from({ length: SMALL_TARGETS }, (_, seed) =>
  identify(randomTransducer({ seed })),
);
const { questions, pairs } = medians(small);
console.log(
  `${SMALL_TARGETS} small targets: a median of ${questions} questions and ${pairs} pairs.`,
);
expect(questions <= MOST_QUESTIONS, `The goal is at most ${MOST_QUESTIONS} questions.`);

console.log(`The SDT learner on characteristic samples (medians of ${SEEDS.length} targets):`);
const sized = (states) => SEEDS.map((seed) => identify(randomTransducer({ seed, states })));
console.table([10, 100, 1000].map((states) => medians(sized(states))));

// With no short inputs OSTIA cannot find the target, and tries thousands of states in pairs.
console.log(`OSTIA on 10,000 pairs of a 50-state function (medians of ${SEEDS.length}):`);
const sparse = (lengths) => medians(SEEDS.map((seed) => ostia(seed, lengths)));
const rows = [sparse([0, 40]), sparse([10, 20]), sparse([20, 30])];
console.table(rows);
