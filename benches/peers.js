// Compares the npm package with other learners, on the same files. Run scripts/build first.
//   node benches/peers.js [--peer NAME=COMMAND]... [--method NAME]... [METHOD=FILE]...
// A peer is run as `COMMAND METHOD FILE`. For rpni and edsm the file is in Abbadingo's form, and for
// ostia each line has an input, a tab and an output. It prints the number of states that it learned,
// or nothing to sit that work out. It may add the processor time in ms, say of a warmed-up run.
// Otherwise the time, like the memory, is its process's, less that for a sample of two words.
// It needs GNU time, and fails if automata differ in their state counts. OSTIA's depend on the order
// in which a program takes the states, so a difference there is only reported.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { init, randomTransducer } from "../dist/package/library/index.js";
import { rounded } from "./timing.js";
import { abbadingo, sparsePairs } from "./workloads.js";

const ours = (runs) => `"${process.execPath}" "${import.meta.dirname}/contestant.js" ${runs}`;
const OURS = [
  ["statefold, warm", ours(7)],
  ["statefold, first run", ours(1)],
];

function ostiaTable(lengths) {
  const rows = sparsePairs(randomTransducer({ seed: 1, states: 50, outputs: 1 }), 1, lengths);
  return rows.map((row) => `${row.input}\t${row.output}\n`.replaceAll("λ", "")).join("");
}

const WORKS = [
  ["rpni", "256 states, 36,992 words", () => abbadingo(256, 36_992)],
  ["rpni", "512 states, 115,000 words", () => abbadingo(512, 115_000)],
  ["edsm", "128 states, 13,894 words", () => abbadingo(128, 13_894)],
  ["edsm", "256 states, 36,992 words", () => abbadingo(256, 36_992)],
  ["ostia", "10,000 inputs of 0 to 40 symbols", () => ostiaTable([0, 40])],
  ["ostia", "10,000 inputs of 10 to 20 symbols", () => ostiaTable([10, 20])],
];

function run(command, method, text, folder) {
  const [sample, usage] = [join(folder, "sample"), join(folder, "usage")];
  writeFileSync(sample, text);
  const timing = ["-f", "%U %S %M", "-o", usage, "sh", "-c", `${command} "$0" "$1"`];
  const { error, status, stdout, stderr } = spawnSync("time", [...timing, method, sample]);
  if (error) throw new Error(`This needs GNU time: ${error.message}`);
  if (status !== 0) throw new Error(`${command} failed on ${method}:\n${stderr}`);
  const [user, system, kilobytes] = readFileSync(usage, "utf8").split(" ").map(Number);
  const [states, reported] = String(stdout).match(/\S+/g)?.map(Number) ?? [];
  return { states, reported, time: 1000 * (user + system), megabytes: (kilobytes * 1024) / 1e6 };
}

function measure([learner, command], method, text, folder) {
  const { states, reported, time, megabytes } = run(command, method, text, folder);
  if (states === undefined) return [];
  const tiny = method === "ostia" ? "a\tx\naa\txx\n" : "2 2\n1 1 0\n0 1 1\n";
  const idle = run(command, method, tiny, folder);
  const MB = Math.round(megabytes - idle.megabytes);
  return { learner, states, "CPU ms": rounded(reported ?? time - idle.time), MB };
}

function compare(peers, [method, name, make], folder) {
  const text = make();
  const rows = [...OURS, ...peers].flatMap((peer) => measure(peer, method, text, folder));
  const [warm, first] = rows;
  const times = (row, ours) => rounded(row["CPU ms"] / ours["CPU ms"]);
  console.log(`${method}, ${name}`);
  console.table(
    rows.map((row) => ({ ...row, "× warm": times(row, warm), "× first run": times(row, first) })),
  );
  if (rows.some(({ states }) => states !== warm.states)) {
    console.error("The state counts differ.");
    if (method !== "ostia") process.exitCode = 1;
  }
}

const many = { type: "string", multiple: true };
const { values, positionals } = parseArgs({
  options: { peer: { ...many, default: [] }, method: many },
  allowPositionals: true,
});
const split = (argument) => argument.split(/=(.*)/s, 2);
const files = positionals
  .map(split)
  .map(([method, path]) => [method, basename(path), () => readFileSync(path)]);

await init();
const folder = mkdtempSync(join(tmpdir(), "statefold-"));
try {
  for (const work of files.length > 0 ? files : WORKS) {
    if (values.method?.includes(work[0]) ?? true) compare(values.peer.map(split), work, folder);
  }
} finally {
  rmSync(folder, { recursive: true });
}
