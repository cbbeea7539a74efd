import { AutomatonRun, init, learnAutomaton, readSample } from "statefold";
import { beforeAll, expect, test } from "vitest";
import { abbadingo } from "../../benches/workloads.js";

beforeAll(() => init());

const OPENING = "+ aa\n+ aab\n+ baa\n- a\n- bab";

test("the defaults are the batch method with both biases", () => {
  const machine = learnAutomaton(readSample(OPENING));
  expect(machine.stateCount).toBe(2);
  expect(["", "λ", "ab", "abab", "abc"].map((word) => machine.classify(word))).toEqual([
    "+",
    "+",
    "-",
    "+",
    null,
  ]);
});

test("pruning leaves negative words unknown", () => {
  const machine = learnAutomaton(readSample(OPENING), {
    bias: "positive",
    prune: true,
    method: undefined,
  });
  expect([machine.classify("aab"), machine.classify("bab")]).toEqual(["+", null]);
});

test("named classes and whole words", () => {
  const machine = learnAutomaton(readSample("noun: the cat\nverb: to run"), {
    bias: { class: "noun" },
  });
  expect([machine.reading, machine.classify("the cat"), machine.classify("to  run")]).toEqual([
    "words",
    "noun",
    "verb",
  ]);
});

test("wrong arguments are errors that say what is wrong", () => {
  const sample = readSample(OPENING);
  expect(() => learnAutomaton(sample, { bias: "pos" })).toThrow(/pos.*positive/);
  expect(() => learnAutomaton(sample, { pruned: true })).toThrow(/no option “pruned”/);
  expect(() => learnAutomaton(OPENING)).toThrow(/Expected a sample/);
  expect(() => readSample("+ a\nb")).toThrow(expect.objectContaining({ line: 2 }));
});

test("machines stay usable however many there are", () => {
  const machines = Array.from({ length: 50 }, (_, i) => learnAutomaton(readSample(`class${i}: a`)));
  expect(machines.map((machine) => machine.classify("a"))).toEqual(
    machines.map((_, i) => `class${i}`),
  );
});

test("a run in slices ends at the silent run's machine", () => {
  const sample = readSample(abbadingo(64, 4456));
  const run = new AutomatonRun(sample);
  let slices = 1;
  while (!run.advance(0).done) slices++;
  expect(slices).toBeGreaterThan(60);
  expect(run.result().bytes).toEqual(learnAutomaton(sample).bytes);
  run.dispose();
});
