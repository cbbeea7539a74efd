// Times the package at the limits of its input, and at a tenth of them. Run scripts/build first.
//   node benches/limits.js
// It fails if a time grows much faster than the input.
import * as statefold from "../dist/package/library/index.js";
import { checkGrowth, cpuTimed, rounded } from "./timing.js";
import { abbadingo, l4, lines, random } from "./workloads.js";

const { learnAutomaton, learnTransducer, readPairs, readSample } = statefold;
const SCALES = { "a tenth": 0.1, whole: 1 };

const letters = (count, draw) => Array.from({ length: count }, () => "ab"[draw(2)]).join("");

/** Every symbol twice in a row is positive, and every symbol alone is negative. */
const wide = (count) => lines(count, (at) => `+ s${at} s${at}\n- s${at}`);

function samples(scale) {
  const word = letters(1e6 * scale, random(1));
  return {
    "65,000 symbols": wide(65_000 * scale),
    "a word of 1,000,000 symbols": `+ ${word}\n- ${word.slice(0, 3)}`,
    "50 MB, 512 states": abbadingo(512, 1.1e6 * scale),
    "115,000 words, all positive": abbadingo(512, 115_000 * scale).replace(/^0 /gm, "1 "),
    "115,000 words of L4": l4(115_000 * scale),
  };
}

function pairs(scale) {
  const word = letters(1e6 * scale, random(1));
  return {
    "pairs over 65,000 symbols": lines(65_000 * scale, (at) => `s${at} s0 -> t${at} t0`),
    "a pair of 1,000,000 symbols": `${word} -> ${word.toUpperCase()}`,
  };
}

await statefold.init();
const table = {};
for (const [column, scale] of Object.entries(SCALES)) {
  const note = (name, work) => {
    const [value, time] = cpuTimed(work);
    (table[name] ??= {})[column] = rounded(time);
    return value;
  };
  for (const [name, text] of Object.entries(samples(scale))) {
    const sample = note(`${name}: read`, () => readSample(text));
    note(`${name}: write`, () => sample.write());
    for (const method of ["batch", "rpni"]) {
      note(`${name}: ${method}`, () => learnAutomaton(sample, { method }));
    }
  }
  for (const [name, text] of Object.entries(pairs(scale))) {
    const sample = note(`${name}: read`, () => readPairs(text));
    note(`${name}: ostia`, () => learnTransducer(sample, { method: "ostia" }));
  }
}
console.log("Milliseconds of processor time:");
console.table(table);
checkGrowth(table, Object.keys(SCALES));
