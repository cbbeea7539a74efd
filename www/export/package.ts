// The package's `statefold/solution`: the playground's narration of a run, as a document.
import { narrate } from "../automata/narration.ts";
import { AutomatonRun, type AutomatonStep, type Options, type Sample } from "../library/index.ts";
import { writeSolution } from "./solution.ts";
import { Transcript } from "./transcript.ts";

/** How an automaton is learned from a sample, step by step, up to about 500 steps. */
export function workedSolution(
  sample: Sample,
  options: Options = {},
  format: "markdown" | "latex" = "markdown",
): string {
  const run = new AutomatonRun(sample, options);
  try {
    const transcript = new Transcript<AutomatonStep>(run.sceneCount, (frame) =>
      narrate(frame, sample.classes),
    );
    while (transcript.next) transcript.add(run.frame(transcript.next));
    return writeSolution(format, sample.write(), transcript.story, run.result());
  } finally {
    run.dispose();
  }
}
