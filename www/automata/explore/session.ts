// The worker's side of exploring: the teacher, the word map, and merges by hand.
import {
  type Automaton,
  type AutomatonFrame,
  type Move,
  type Position,
  type Reading,
  readTarget,
  characteristicSample,
  completeSample,
  sparseSample,
} from "../../library/index.ts";
import { core } from "../../library/init.ts";
import type { Assessment, DisputedWord, Judgement, MappedWord } from "../../wasm/statefold.js";
import { type Attempt, attempt } from "../../workers/problem.ts";
import { AutomataSession } from "../session.ts";

export interface JudgedWord extends MappedWord {
  target?: Judgement;
}

export interface JudgedMap {
  /** The words of each length, from the empty one. */
  rows: JudgedWord[][];
  reading: Reading;
}

export type SampleRecipe =
  | { kind: "characteristic" }
  | { kind: "complete"; length: number }
  | { kind: "sparse"; seed: number };

const DISPUTES_LISTED = 8;
const LONGEST_MAPPED = 8;

export class ExploreSession extends AutomataSession {
  #target?: { key: string; machine: Automaton };

  /** An expression is read in words if the sample has symbols longer than a letter. */
  #readTarget(text: string): Automaton {
    const { reading, alphabet } = this.sample;
    const inWords = reading === "words" && alphabet.some((symbol) => symbol.length > 1);
    const key = `${inWords} ${text}`;
    if (this.#target?.key !== key)
      this.#target = { key, machine: readTarget(text, { reading: inWords ? "words" : "letters" }) };
    return this.#target.machine;
  }

  generate(target: string, recipe: SampleRecipe): Attempt<string> {
    return attempt(() => {
      const machine = this.#readTarget(target);
      if (recipe.kind === "characteristic") return characteristicSample(machine).write();
      return (
        recipe.kind === "complete"
          ? completeSample(machine, recipe.length)
          : sparseSample(machine, recipe.seed)
      ).write();
    });
  }

  assess(target: string): Attempt<Assessment> {
    return attempt(() =>
      core().assessMachine(
        this.sample.bytes,
        this.run.result().bytes,
        this.#readTarget(target).bytes,
      ),
    );
  }

  withExample(text: string, word: string, reading: Reading, name: string): Attempt<string> {
    return attempt(() => core().withExample(text, word, reading, name));
  }

  /** As many lengths as have at most `widest` words each. */
  wordMap(position: Position, widest: number, target: string | undefined): JudgedMap {
    const { reading, alphabet } = this.sample;
    const fitting = Math.floor(Math.log(widest + 0.5) / Math.log(alphabet.length || 1));
    const { words, length } = this.run.wordMap(position, Math.min(LONGEST_MAPPED, fitting));
    const teacher = target ? attempt(() => this.#readTarget(target)).value : undefined;
    const judged = words.map((cell) => ({
      ...cell,
      target: teacher && core().judgeWord(teacher.bytes, cell.word, reading, cell.class),
    }));
    return {
      reading,
      rows: Array.from({ length: length + 1 }, (_, i) => judged.splice(0, alphabet.length ** i)),
    };
  }

  whyApart(position: Position, move: Move): AutomatonFrame | undefined {
    return attempt(() => this.run.whyApart(position, move)).value;
  }

  hint(position: Position): Move | undefined {
    return this.run.hint(position);
  }

  /** The learned machine, for another session to compare. */
  machine(): Uint8Array | undefined {
    return attempt(() => this.run.result().bytes).value;
  }

  disputed([first, ...others]: Uint8Array[]): Attempt<DisputedWord[]> {
    return attempt(() => core().disputedWords(first!, others, DISPUTES_LISTED));
  }
}
