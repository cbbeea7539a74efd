// The worker's side of the lab.
import {
  AutomatonRun,
  completeSample,
  type CurveOptions,
  type CurvePoint,
  Experiments,
  type LabOptions,
  type LabProgress,
  type LabRun,
  type LabTable,
  LearningCurves,
  type Options,
  predictionsCsv,
  confusionCsv,
  readSample,
  readTarget,
  type Sample,
  scoreAutomaton,
  sparseSample,
  testLanguages,
  type TestScore,
} from "../library/index.ts";
import { type Attempt, attempt } from "../workers/problem.ts";

const SLICE_MS = 200;

/** How far a piece of work is, and what it has to show so far. */
export interface Slice<Report> extends LabProgress {
  report?: Report;
}

export interface TablesReport {
  options: LabOptions;
  tables: LabTable[];
  csv: string;
}

export interface CurvesReport {
  target: string;
  options: CurveOptions;
  points: CurvePoint[];
  csv: string;
}

export interface TestReport {
  examples: number;
  states: number;
  proved?: boolean;
  score: TestScore;
  confusion: string;
  predictions: Blob;
}

export interface SampleFile {
  name: string;
  text: string;
}

/** A table's place among those asked for, a row and a column. */
export type CellPlace = [table: number, row: number, column: number];

interface Work {
  advance(milliseconds: number): LabProgress;
  dispose(): void;
}

function sampleOf({ name, text }: SampleFile, role: string): Sample {
  const { value, problem } = attempt(() => readSample(text));
  if (problem) throw new Error(`The ${role} file, ${name}, could not be read. ${problem.message}`);
  if (value.size === 0) throw new Error(`The ${role} file, ${name}, has no words.`);
  return value;
}

/** For what is known before any run. */
function unstarted<T>(options: LabOptions, use: (experiments: Experiments) => T): T {
  const experiments = new Experiments(options);
  try {
    return use(experiments);
  } finally {
    experiments.dispose();
  }
}

/** Holds one piece of long work. The page starts it, and then asks for each slice. */
export class LabSession {
  #started?: { work: Work; report: (done: boolean) => unknown };

  #begin(work: Work, report: (done: boolean) => unknown): void {
    this.dispose();
    this.#started = { work, report };
  }

  startTables(options: LabOptions): Attempt<void> {
    return attempt(() => {
      const work = new Experiments(options);
      this.#begin(work, (): TablesReport => ({ options, tables: work.tables(), csv: work.csv() }));
    });
  }

  startCurves(target: string, options: CurveOptions): Attempt<void> {
    return attempt(() => {
      const work = new LearningCurves(readTarget(target), options);
      const report = (): CurvesReport => ({
        target,
        options,
        points: work.points(),
        csv: work.csv(),
      });
      this.#begin(work, report);
    });
  }

  startTest(trainingFile: SampleFile, testFile: SampleFile, options: Options): Attempt<void> {
    return attempt(() => {
      const [training, test] = [sampleOf(trainingFile, "training"), sampleOf(testFile, "test")];
      const run = new AutomatonRun(training, options);
      this.#begin(run, (done): TestReport | undefined => {
        if (!done) return undefined;
        const machine = run.result();
        return {
          examples: training.size,
          states: machine.stateCount,
          proved: machine.proved,
          score: scoreAutomaton(machine, test),
          confusion: confusionCsv(machine, test),
          predictions: new Blob([predictionsCsv(machine, test)]),
        };
      });
    });
  }

  advance(): Attempt<Slice<unknown>> {
    const { work, report } = this.#started!;
    return attempt(() => {
      const progress = work.advance(SLICE_MS);
      return { ...progress, report: report(progress.done) };
    });
  }

  /** The tables with the printed figures alone. */
  blankTables(options: LabOptions): LabTable[] {
    return unstarted(options, (experiments) => experiments.tables());
  }

  runBehind(options: LabOptions, cell: CellPlace, run: number): LabRun {
    return unstarted(options, (experiments) => experiments.run(...cell, run));
  }

  languages(): [name: string, description: string][] {
    return testLanguages().map(({ name, description }) => [name, description]);
  }

  /** A training and a test file for visitors who have none. */
  exampleFiles(): [SampleFile, SampleFile] {
    const target = readTarget("L7");
    return [
      { name: "Walks through a*b*a*b*", text: sparseSample(target).write() },
      { name: "All words up to length 9", text: completeSample(target, 9).write() },
    ];
  }

  dispose(): void {
    this.#started?.work.dispose();
    this.#started = undefined;
  }
}
