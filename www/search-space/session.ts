// The worker's side of the search space.
import {
  type Automaton,
  type Objection,
  type Picture,
  prefixTree,
  readSample,
  type SearchSpace,
  searchSpace,
} from "../library/index.ts";
import { type Attempt, attempt } from "../workers/problem.ts";

export interface Space extends SearchSpace {
  /** The names of the prefix tree's states. */
  prefixes: string[];
  classes: readonly string[];
}

/** The machine of one node. */
export interface Quotient {
  picture: Picture;
  /** Why it is not consistent, if it is not. */
  clash: Objection | null;
}

export class SearchSpaceSession {
  #tree?: Automaton;

  start(text: string): Attempt<Space> {
    return attempt(() => {
      const sample = readSample(text);
      const space = searchSpace(sample);
      this.#tree = prefixTree(sample);
      return { ...space, prefixes: this.#tree.stateNames(), classes: sample.classes };
    });
  }

  quotient(blocks: number[][]): Quotient | undefined {
    const machine = this.#tree?.quotient(blocks);
    return machine && { picture: machine.picture(), clash: machine.testConsistent().witness };
  }

  dispose(): void {
    this.#tree = undefined;
  }
}
