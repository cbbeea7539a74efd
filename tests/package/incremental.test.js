import { AutomatonRun, IncrementalLearner, init, learnAutomaton, readSample } from "statefold";
import { beforeAll, expect, onTestFinished, test } from "vitest";

const END = { scene: Number.MAX_SAFE_INTEGER, beat: 0 };
const OPENING = "+aa +aab +baa -a -bab";

const sample = (line) => readSample(line.replaceAll(" ", "\n"));

function disposed(handle) {
  onTestFinished(() => handle.dispose());
  return handle;
}

function steps(run) {
  return Array.from({ length: run.sceneCount }, (_, scene) => scene).flatMap((scene) =>
    Array.from(
      { length: run.frame({ scene, beat: 0 }).beats },
      (_, beat) => run.frame({ scene, beat }).step,
    ),
  );
}

beforeAll(() => init());

test("a learner gives each example its verdict, and takes new symbols and classes", () => {
  const learner = disposed(new IncrementalLearner());
  expect(learner.add("bb", "+")).toBe("ignored");
  expect(learner.add("b", "-")).toBe("contradicting");
  expect(learner.add("bbbb", "+")).toBe("fitting");
  expect(learner.add("a", "other")).toBe("ignored");
  const machine = learner.machine();
  expect([machine.alphabet, machine.classes]).toEqual([
    ["a", "b"],
    ["+", "-", "other"],
  ]);
  expect(["bbb", "a"].map((word) => machine.classify(word))).toEqual(["-", "other"]);
});

test("a word with two classes is an error that changes nothing", () => {
  const learner = disposed(new IncrementalLearner({ method: "sm2" }));
  learner.add("ab", "+");
  const before = learner.machine().bytes;
  expect(() => learner.add("ab", "-")).toThrow(expect.objectContaining({ lines: [1, 2] }));
  expect([learner.size, learner.machine().bytes]).toEqual([1, before]);
});

test("a learner is told what a space means", () => {
  expect(() => disposed(new IncrementalLearner()).add("open close", "+")).toThrow(/reading/);
  const learner = disposed(new IncrementalLearner({ reading: "words" }));
  learner.add("open close", "+");
  expect(learner.machine().alphabet).toEqual(["close", "open"]);
});

test("wrong options are named", () => {
  expect(() => new IncrementalLearner({ method: "batch" })).toThrow(/sm1 and sm2/);
  expect(() => new IncrementalLearner({ order: "shortlex" })).toThrow(/no option “order”/);
  expect(() => learnAutomaton(sample(OPENING), { order: "random" })).toThrow(/shortlex/);
  expect(() => learnAutomaton(sample(OPENING), { tails: -1 })).toThrow(/-1/);
});

test("examples arrive in the chosen order", () => {
  const arrivals = (order) =>
    steps(disposed(new AutomatonRun(sample(OPENING), { method: "sm2", order })))
      .filter((step) => step.kind === "example")
      .map((step) => step.example.line);
  expect(arrivals("typed")).toEqual([1, 2, 3, 4, 5]);
  expect(arrivals("shortlex")).toEqual([4, 1, 2, 3, 5]);
  expect(arrivals("dictionary")).toEqual([4, 1, 2, 3, 5]);
  expect(arrivals({ shuffle: 1 })).not.toEqual(arrivals({ shuffle: 2 }));
  expect(arrivals({ shuffle: 1 }).toSorted()).toEqual([1, 2, 3, 4, 5]);
});

test("a refusal names its bias or constraint", () => {
  const phases = (options) =>
    steps(disposed(new AutomatonRun(sample("+aabb"), options))).map((step) => step.phase);
  for (const constraint of ["noLoops", { notFollowedBy: ["b", "a"] }]) {
    expect(phases({ constraints: [constraint] })).toContainEqual({ kind: "breach", constraint });
  }
  expect(phases({ successor: true })).toContainEqual({ kind: "veto", veto: { kind: "successor" } });
  expect(phases({ tails: 2 })).toContainEqual({ kind: "veto", veto: { kind: "tails", length: 2 } });
});

test("an example that breaks a constraint is an error with its line", () => {
  const constraints = [{ notFollowedBy: ["b", "a"] }];
  expect(() => learnAutomaton(sample(OPENING), { constraints })).toThrow(
    expect.objectContaining({ line: 3 }),
  );
});

test("a person can merge by hand, ask for a hint, and ask why", () => {
  const played = (moves) =>
    disposed(new AutomatonRun(sample(OPENING), { moves, stopAfterMoves: true }));
  const start = played([]);
  expect(start.hint(END)).toEqual([2, 0]);
  expect(start.whatIf(END, [1, 0], 0).step.phase.kind).toBe("propose");
  expect(start.whyApart(END, [1, 0]).step.phase.examples.map(({ word }) => word)).toEqual([
    "aa",
    "a",
  ]);
  expect(() => start.whyApart(END, [0, 0])).toThrow(/same state/);
  expect(steps(played([[2, 0]])).at(-2)).toMatchObject({
    procedure: "byHand",
    phase: { kind: "accept" },
  });
  expect(learnAutomaton(sample(OPENING), { moves: [[3, 0]] }).stateCount).toBe(2);
});

test("the word map lists words in shortlex order", () => {
  const { words } = disposed(new AutomatonRun(sample(OPENING))).wordMap(END, 1);
  expect(words.map((cell) => cell.class + cell.word)).toEqual(["+λ", "-a", "+b"]);
});
