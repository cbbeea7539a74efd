import {
  AutomatonRun,
  characteristicSample,
  completeSample,
  confusionCsv,
  Experiments,
  init,
  learnAutomaton,
  LearningCurves,
  predict,
  predictionsCsv,
  readSample,
  scoreAutomaton,
  sparseSample,
  testLanguages,
  uniformSample,
} from "statefold";
import { beforeAll, expect, onTestFinished, test } from "vitest";

const OPENING = "+aa\n+aab\n+baa\n-a\n-bab";

const language = (name) => testLanguages().find((known) => known.name === name).automaton;

beforeAll(() => init());

test.each(["rpni", "edsm", "smallest", "mdl"])("%s learns L4 from a complete sample", (method) => {
  const learned = learnAutomaton(completeSample(language("L4"), 6), { method });
  expect(learned.difference(language("L4"), { unknown: "negative" })).toBeNull();
  expect(learned.proved).toBe(method === "smallest" ? true : undefined);
});

test("a spent budget proves nothing", () => {
  const sample = readSample(OPENING);
  expect(learnAutomaton(sample, { method: "smallest", budget: 0 }).proved).toBe(false);
  expect(() => learnAutomaton(sample, { method: "mdl", budget: -1 })).toThrow("A budget must be");
});

test("a search shows what it found first", () => {
  const run = new AutomatonRun(readSample(OPENING), { method: "smallest" });
  onTestFinished(() => run.dispose());
  const { survey } = run.frame({ scene: 1, beat: 0 }).step;
  expect(survey).toMatchObject({ kind: "smallest", states: 2, proved: true });
  expect(run.result().proved).toBe(true);
});

test("samples are generated for a target", () => {
  const target = language("L10");
  expect(learnAutomaton(characteristicSample(target)).write()).toBe(target.canonicalUfsa().write());
  expect(sparseSample(target, 2).write()).toBe(sparseSample(target, 2).write());
  expect(sparseSample(target, 2).write()).not.toBe(sparseSample(target, 3).write());
  expect(uniformSample(target, 7, 5).size).toBe(7);
  expect(() => completeSample(target, 99)).toThrow("limit of 200,000");
});

test("a machine is scored on a test sample", () => {
  const [machine, words] = [language("L2"), readSample("+ ab\n- a\n+ c\n? abab")];
  expect(scoreAutomaton(machine, words)).toMatchObject({ labelled: 3, unlabelled: 1 });
  expect(predict(machine, words)).toEqual(["+", null, null, "+"]);
  expect(confusionCsv(machine, words)).toBe("class,'+,'-,unknown\n'+,1,0,1\n'-,0,0,1\n");
  expect(predictionsCsv(machine, words)).toContain("\n4,abab,,'+\n");
});

test("a table runs in slices, and a cell opens as a run", () => {
  const lab = new Experiments({ tables: ["5.7"], repeats: 1 });
  onTestFinished(() => lab.dispose());
  expect(lab.advance(0).done).toBe(false);
  expect(lab.advance()).toEqual({ done: true, fraction: 1 });
  expect(lab.tables()[0].rows[2].cells[3]).toMatchObject({ ours: { mean: 17 }, printed: 17 });
  const { sample, options } = lab.run(0, 2, 3);
  expect(learnAutomaton(readSample(sample), options).stateCount).toBe(17);
  expect(lab.csv()).toContain("5.7,L3,Shortlex,States,17.0,,17.0");
  expect(() => new Experiments({ tables: ["5.9"] })).toThrow("There is no table");
});

test("a learning curve ends at the target", () => {
  const learners = [{ name: "EDSM", options: { method: "edsm" } }];
  const curves = new LearningCurves(language("L5"), { learners, sizes: [400], repeats: 2 });
  onTestFinished(() => curves.dispose());
  curves.advance();
  expect(curves.points()).toMatchObject([{ size: 400, accuracy: { mean: 100 }, identified: 100 }]);
});
