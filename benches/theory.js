// Measures the theory's operations through the package, at sizes a factor of ten apart. Run
// scripts/build, then `node benches/theory.js`. It fails if a time grows much faster than the size.
import * as statefold from "../dist/package/library/index.js";
import { checkGrowth, leastCpu } from "./timing.js";
import { abbadingo, lines, random } from "./workloads.js";

const { maximalCanonical, prefixTree, readAutomaton, readRegex, readSample } = statefold;
const SIZES = [2_000, 20_000, 200_000];

/** Each state leads to the next, so that all are reached, and to a random one. */
function randomText(size) {
  const draw = random(size);
  return lines(
    size,
    (q) => `${q} -a-> ${(q + 1) % size}\n${q} -b-> ${draw(size)}\n${q}: ${"+-"[draw(2)]}`,
  );
}

/** Each operation on machines of about `size` states. */
function operations(size) {
  const text = randomText(size);
  const dfa = readAutomaton(text);
  const [minimal, merged] = [dfa.minimise(), dfa.merge(1, 2)];
  const chain = readAutomaton(`${lines(size, (q) => `${q} -a-> ${q + 1}`)}\n${size}: +`);
  const star = readAutomaton(lines(size, (q) => `0 -s${q % 50_000}-> ${q + 1}\n${q + 1}: +`));
  const sample = readSample(abbadingo(256, size / 5));
  const [tree, mcu] = [prefixTree(sample), maximalCanonical(sample)];
  const learned = statefold.learnAutomaton(readSample(abbadingo(4, 100)));
  const pairs = Array.from({ length: size / 2 }, (_, at) => [2 * at, 2 * at + 1]);
  const word = "ab".repeat(size / 2);
  return {
    read: () => readAutomaton(text),
    write: () => dfa.write(),
    picture: () => dfa.picture(),
    labels: () => dfa.labels(),
    trace: () => dfa.trace(word),
    minimise: () => dfa.minimise(),
    "minimise a chain": () => chain.minimise(),
    "minimise a star": () => star.minimise(),
    "determinise MCU(S)": () => mcu.determinise(),
    "Algorithm 5.1": () => tree.complete(),
    "A(L)": () => dfa.canonicalDfa(),
    "U(L)": () => dfa.canonicalUfsa(),
    quotient: () => dfa.quotient(pairs),
    "deterministic merge": () => dfa.deterministicMerge(0, 1),
    "fold a chain": () => chain.deterministicMerge(0, 1),
    "consistent MCU(S)": () => mcu.testConsistent(),
    complete: () => dfa.testComplete(),
    "complete star": () => star.testComplete(),
    difference: () => dfa.difference(minimal),
    extends: () => minimal.testExtends(dfa),
    covers: () => minimal.testCovers(dfa),
    "covers, not deterministic": () => merged.testCovers(dfa),
    "structurally complete": () => statefold.testStructurallyComplete(sample, tree),
    "not structurally complete": () => statefold.testStructurallyComplete(sample, learned),
    "PTU(S)": () => prefixTree(sample),
    "MCU(S)": () => maximalCanonical(sample),
    "regex, one word": () => readRegex(word),
    "regex, a union": () => readRegex(lines(size / 10, (n) => n.toString(2)).replaceAll("\n", "|")),
  };
}

await statefold.init();

const table = {};
for (const size of SIZES) {
  for (const [name, work] of Object.entries(operations(size))) {
    try {
      (table[name] ??= {})[size] = leastCpu(work);
    } catch (error) {
      console.error(`${name} at ${size} states: ${error.message}`);
      process.exitCode = 1;
    }
  }
}
console.log("Milliseconds of processor time, by the number of states:");
console.table(table);
checkGrowth(table, SIZES.slice(-2));

const atCap = readSample("+ aa\n+ aab\n+ baa\n+ bb\n- a\n- bab");
console.log(`The search space at its cap: ${leastCpu(() => statefold.searchSpace(atCap))} ms.`);
