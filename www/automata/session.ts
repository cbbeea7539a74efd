// The worker's side of the automata playground.
import {
  AutomatonRun,
  type AutomatonStep,
  type Options,
  type Position,
  readSample,
  type Sample,
} from "../library/index.ts";
import { core } from "../library/init.ts";
import { RunSession } from "../player/run-session.ts";
import type { GalleryEntry, LineVerdict, StateContents, Walk } from "../wasm/statefold.js";
import { type Attempt, attempt } from "../workers/problem.ts";

export interface SampleFacts extends Pick<Sample, "size" | "reading" | "classes"> {
  /** The first few symbols. */
  symbols: string[];
  symbolCount: number;
}

export class AutomataSession extends RunSession<AutomatonStep, AutomatonRun> {
  #read?: { text: string; sample: Sample };

  /** The last sample that could be read. */
  protected get sample(): Sample {
    return this.#read?.sample ?? readSample("");
  }

  /** Reads a sample and starts a run on it. */
  start(text: string, options: Options): Attempt<SampleFacts> {
    return attempt(() => {
      if (this.#read?.text !== text) this.#read = { text, sample: readSample(text) };
      const { sample } = this.#read;
      this.begin(new AutomatonRun(sample, options));
      const { size, reading, classes, alphabet } = sample;
      return {
        size,
        reading,
        classes,
        symbols: alphabet.slice(0, 6),
        symbolCount: alphabet.length,
      };
    });
  }

  walk(position: Position, word: string): Attempt<Walk> {
    return attempt(() => this.run.walk(position, word));
  }

  /** The way of the example on a line, if there is one. */
  walkExample(position: Position, line: number): Walk | undefined {
    const word = core().wordOnLine(this.sample.bytes, line);
    return word === undefined ? undefined : this.walk(position, word).value;
  }

  contents(position: Position, members: number[]): StateContents {
    return this.run.contents(position, members);
  }

  verdicts(position: Position): LineVerdict[] {
    return this.run.verdicts(position);
  }

  gallery(): GalleryEntry[] {
    return core().automataGallery();
  }
}
