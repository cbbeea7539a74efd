// The npm package as one of the commands that benches/peers.js compares.
//   node benches/contestant.js RUNS METHOD FILE
import { readFileSync } from "node:fs";
import * as statefold from "../dist/package/library/index.js";
import { cpuTimed } from "./timing.js";

const [runs, method, path] = process.argv.slice(2);

function learn() {
  const file = readFileSync(path);
  return method === "ostia"
    ? statefold.learnTransducer(statefold.readPairs(file), { method })
    : statefold.learnAutomaton(statefold.readSample(file), { method, bias: "none" });
}

await statefold.init();
const results = Array.from({ length: Number(runs) }, () => cpuTimed(() => learn().stateCount));
console.log(results[0][0], Math.min(...results.map(([, time]) => time)));
