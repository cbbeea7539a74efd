import {
  chainStage,
  chainTransducer,
  factorise,
  init,
  learnTransducer,
  randomTransducer,
  readPairs,
  readTransducer,
  transducerGallery,
  TransducerRun,
} from "statefold";
import { beforeAll, expect, test } from "vitest";

const DIGITS = "outputs: words\n0 -0/{zero, oh}-> 0\n0 -1/{one}-> 0\n0 #{λ}";
const END = { scene: Number.MAX_SAFE_INTEGER, beat: 0 };

beforeAll(() => init());

test("a transducer is learned with a function as the oracle", () => {
  const target = readTransducer(DIGITS);
  const sample = target.characteristicSample();
  const learned = learnTransducer(sample, { oracle: (x, y) => target.accepts(x, y) });
  expect(learned.translate("01")).toEqual(["oh one", "zero one"]);
  expect(learned.canonical().stateCount).toBe(1);
  expect(learned.difference(target)).toBeNull();
  expect(sample.purposes).toEqual(["N0", "N0", "N0", "N0"]);
  expect(readTransducer(learned.write("text")).difference(target)).toBeNull();
});

test("every gallery target is learned from its written sample", () => {
  for (const { text } of transducerGallery()) {
    const target = readTransducer(text);
    const sample = readPairs(target.characteristicSample().write());
    expect(learnTransducer(sample, { oracle: target }).difference(target)).toBeNull();
  }
});

test("adding witnesses one by one reaches the target", () => {
  const target = readTransducer(DIGITS);
  const lines = [];
  const difference = () =>
    target.difference(
      learnTransducer(readPairs(lines.join("\n"), { like: target }), { oracle: target }),
    );
  for (let found = difference(); found && lines.length < 10; found = difference()) {
    expect(found.firstAccepts).toBe(true);
    lines.push(target.writePair(found.input, found.output));
  }
  expect(difference()).toBeNull();
});

test("with no oracle only the pairs hold", () => {
  const pairs = readPairs("a -> x | y\naa -> xx");
  const learned = learnTransducer(pairs);
  expect(["a", "aa", "aaa"].map((word) => learned.translate(word))).toEqual([
    ["x", "y"],
    ["xx"],
    [],
  ]);
  const run = new TransducerRun(pairs);
  expect(run.result().write()).toBe(learned.write());
  run.dispose();
});

test("OSTIA generalises alone, and refuses two outputs", () => {
  const learned = learnTransducer(readPairs("0 -> 1\n00 -> 11"), { method: "ostia" });
  expect(learned.translate("0000")).toEqual(["1111"]);
  expect(() => learnTransducer(readPairs("0 -> a | b"), { method: "ostia" })).toThrow(
    /SDT learner/,
  );
  expect(() => learnTransducer(readPairs("0 -> a\n\n0 -> b"), { method: "ostia" })).toThrow(
    expect.objectContaining({ lines: [1, 3] }),
  );
});

test("what an oracle throws is passed on, and anything but a boolean is refused", () => {
  const sample = chainTransducer(1).characteristicSample();
  const error = new RangeError("mine");
  const oracle = () => {
    throw error;
  };
  expect(() => learnTransducer(sample, { oracle })).toThrow(error);
  expect(() => learnTransducer(sample, { oracle: async () => true })).toThrow(/true or false/);
});

test("an oracle that returns null leaves its question open", () => {
  const run = new TransducerRun(chainTransducer(1).characteristicSample(), { oracle: () => null });
  expect(run.question).toMatchObject({ number: 1, input: "aa", output: "BA" });
  run.dispose();
});

test("a person answers one question after another", () => {
  const target = chainTransducer(1);
  const answers = [];
  let run = new TransducerRun(target.characteristicSample(), { oracle: answers });
  expect(() => run.result()).toThrow("Question 1 has no answer");
  while (run.question) {
    expect(run.frame(END).step).toMatchObject({ kind: "question", question: run.question });
    answers.push(target.accepts(run.question.input, run.question.output));
    run.dispose();
    run = new TransducerRun(target.characteristicSample(), { oracle: answers });
  }
  expect(answers).toEqual([true, false, true, false]);
  expect(run.questionCount).toBe(4);
  expect(run.result().difference(target)).toBeNull();
  run.dispose();
});

test("a run is advanced in slices and then watched", () => {
  const target = chainTransducer(1);
  const run = new TransducerRun(target.characteristicSample(), { oracle: target });
  expect(run.advance(0).done).toBe(false);
  expect(run.advance(Infinity)).toEqual({ done: true, fraction: 1 });
  expect(run.marks(100)).toHaveLength(run.sceneCount);
  expect(run.frame({ scene: 0, beat: 0 }).step).toMatchObject({ kind: "start", states: 3 });
  expect(run.frame({ scene: run.nextAccepted(0), beat: 99 }).step.kind).toBe("merged");
  expect(run.frame(END).step).toEqual({ kind: "end", states: 2, questions: 4 });
  expect(run.table(END, 0, 10).rows[0].transitions).toEqual([["a/{A, B}", "a"]]);
  run.dispose();
});

test("translations are counted without being listed", () => {
  const target = chainTransducer(0);
  expect(target.trace("a".repeat(40), 1)).toMatchObject({ count: 2 ** 40, exact: true });
  expect(target.translate("a".repeat(40))).toHaveLength(10_000);
  expect([target.inDomain("aa"), target.inDomain("b")]).toEqual([true, false]);
});

test("the factoriser, Theorem 19 and seeds cross the boundary", () => {
  expect(factorise("{ac, bc}").factors).toEqual([["a", "b"], ["c"]]);
  expect(chainStage(1)).toMatchObject({ telling: ["aa", "AB"], identified: [true, true] });
  const draw = (seed) => randomTransducer({ seed, states: 5 }).randomSample({ seed }).write();
  expect(draw(1)).toBe(draw(1));
  expect(draw(1)).not.toBe(draw(2));
});

test("a count of rows may be infinite, but not negative", () => {
  const target = chainTransducer(2);
  expect(target.table(1, Infinity).rows).toHaveLength(2);
  expect(() => target.table(0, -1)).toThrow(/whole number from 0/);
  expect(() => target.characteristicSample().rows(-1)).toThrow(/whole number from 0/);
});

test("mistakes are named", () => {
  expect(() => readTransducer("0 #{λ}\n0 -a/{λ, u}-> 0")).toThrow(
    expect.objectContaining({ line: 2, message: expect.stringMatching(/“λ”.*“u”.*Delay/) }),
  );
  const pairs = readPairs("a -> b");
  expect(() => learnTransducer(pairs, { method: "rpni" })).toThrow(/sdt and ostia/);
  expect(() => learnTransducer(pairs, { orcale: [] })).toThrow(/no option “orcale”/);
  expect(() => learnTransducer(pairs, { oracle: "yes" })).toThrow(/An oracle is/);
  expect(() => learnTransducer("a -> b")).toThrow(/readPairs/);
  expect(() => chainTransducer(-1)).toThrow(/from 0 to 100/);
});
