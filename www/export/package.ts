// The package's `statefold/solution`: the playground's narration of a run, as a document.
import { described } from "../automata/algorithm.ts";
import * as automata from "../automata/narration.ts";
import {
  AutomatonRun,
  type Frame,
  type Options,
  Pairs,
  type Sample,
  type TransducerOptions,
  TransducerRun,
} from "../library/index.ts";
import type { Run } from "../player/run-session.ts";
import type { Narration } from "../player/stage.ts";
import { described as describedLearner } from "../transducers/algorithm.ts";
import * as transducers from "../transducers/narration.ts";
import { writeSolution } from "./solution.ts";
import { Transcript } from "./transcript.ts";

export type SolutionFormat = "markdown" | "latex";

function told<Step>(
  run: Run<Step>,
  narrate: (frame: Frame<Step>) => Narration,
  input: Sample | Pairs,
  format: SolutionFormat,
  method: string,
): string {
  try {
    const transcript = new Transcript(run.sceneCount, narrate, method);
    while (transcript.next) transcript.add(run.frame(transcript.next));
    const waiting = run instanceof TransducerRun && run.question;
    return writeSolution(
      format,
      input.write(),
      transcript.story,
      waiting ? undefined : run.result(),
    );
  } finally {
    run.dispose();
  }
}

/** How an automaton is learned from a sample, step by step, up to about 500 steps. */
export function workedSolution(sample: Sample, options?: Options, format?: SolutionFormat): string;
/** How a transducer is learned from pairs, step by step, up to about 500 steps. */
export function workedSolution(
  pairs: Pairs,
  options?: TransducerOptions,
  format?: SolutionFormat,
): string;
export function workedSolution(
  input: Sample | Pairs,
  options: Options | TransducerOptions = {},
  format: SolutionFormat = "markdown",
): string {
  if (input instanceof Pairs) {
    const run = new TransducerRun(input, options as TransducerOptions);
    const method = describedLearner((options as TransducerOptions).method);
    return told(run, ({ step }) => transducers.narrate(step, undefined), input, format, method);
  }
  const run = new AutomatonRun(input, options as Options);
  return told(
    run,
    (frame) => automata.narrate(frame, input.classes),
    input,
    format,
    described(options as Options),
  );
}
