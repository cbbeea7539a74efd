// Times the npm package from text to machine. Run scripts/build first.
//   node benches/learning.js [--method NAME]... [FILE...]
// Each row runs in a process of its own, so that its memory is its own.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { init, learnAutomaton, readSample } from "../dist/package/library/index.js";
import { abbadingo, l4 } from "./workloads.js";

const RUNS = 7;
const LEARNERS = [
  ...["both", "positive", "negative", "none"].map((bias) => ({ method: "batch", bias })),
  ...["rpni", "edsm", "smallest", "mdl"].map((method) => ({ method, bias: "none" })),
];

async function measure(options) {
  await init();
  const text = readFileSync(0, "utf8");
  const idle = process.memoryUsage.rss();
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    const sample = readSample(text);
    const read = performance.now();
    const { stateCount } = learnAutomaton(sample, options);
    const end = performance.now();
    runs.push({
      stateCount,
      reading: read - start,
      total: end - start,
      grown: process.memoryUsage.rss() - idle,
    });
  }
  const [first] = runs;
  const median = runs.toSorted((a, b) => a.total - b.total)[RUNS >> 1];
  return {
    states: first.stateCount,
    "first ms": Math.round(first.total),
    "median ms": Math.round(median.total),
    "of which reading": Math.round(median.reading),
    MB: Math.round(first.grown / 1e6),
  };
}

function row(name, input, options) {
  const child = [import.meta.filename, "--measure", JSON.stringify(options)];
  return {
    sample: name,
    ...options,
    ...JSON.parse(execFileSync(process.execPath, child, { input })),
  };
}

if (process.argv[2] === "--measure") {
  console.log(JSON.stringify(await measure(JSON.parse(process.argv[3]))));
} else {
  const { values, positionals } = parseArgs({
    options: { method: { type: "string", multiple: true } },
    allowPositionals: true,
  });
  const chosen = LEARNERS.filter(({ method }) => values.method?.includes(method) ?? true);
  const files = positionals.map((path) => [basename(path), readFileSync(path)]);
  const generated = () => [
    ["64 states, 4,456 words", abbadingo(64, 4456)],
    ["128 states, 13,894 words", abbadingo(128, 13_894)],
    ["256 states, 36,992 words", abbadingo(256, 36_992)],
    ["512 states, 115,000 words", abbadingo(512, 115_000)],
    ["L4, 115,000 words", l4(115_000)],
  ];
  const samples = files.length > 0 ? files : generated();
  console.table(
    samples.flatMap(([name, text]) => chosen.map((options) => row(name, text, options))),
  );
}
