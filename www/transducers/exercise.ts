// In the worker: pairs, the target that they are meant to show, and what would bring a result
// nearer to it.
import {
  type CharacteristicPairs,
  type Pairs,
  type Purpose,
  type Reading,
  readPairs,
  readTransducer,
  type Transducer,
} from "../library/index.ts";
import { attempt } from "../workers/problem.ts";
import type { Answer, LearnerOptions } from "./state.ts";

/** A characteristic sample takes quadratic time, so a larger target's is made only on request. */
const MOST_STATES_UNASKED = 100;
const MOST_MARKED = 1000;

export interface PairsFacts {
  size: number;
  readings: [Reading, Reading];
  /** The lines that hold pairs of the target's characteristic sample. */
  purposes: [number, Purpose][];
  /** The first lines that the target rejects, unless it rejects all. */
  rejected: number[];
}

/** What would help. Each `lines` are typed pairs to add. */
export type Remedy =
  | { kind: "addWitness"; lines: string[] }
  | { kind: "addTranslation"; lines: string[] }
  | { kind: "complete"; lines: string[] }
  | { kind: "fixLine"; line: number }
  | { kind: "fixAnswer"; answer: Answer }
  | { kind: "useSdt"; because: "sets" | "domain" }
  | { kind: "useCharacteristic" };

export type Verdict =
  | { kind: "equal" }
  /** The target accepts none of the pairs. */
  | { kind: "unrelated" }
  | { kind: "different"; input: string; output: string; targetAccepts: boolean; remedy: Remedy };

export class Target {
  readonly machine: Transducer;
  #characteristic?: CharacteristicPairs;

  constructor(readonly text: string) {
    this.machine = readTransducer(text);
  }

  get characteristic(): CharacteristicPairs {
    return (this.#characteristic ??= this.machine.characteristicSample());
  }

  /** The characteristic sample, if that is quick to have. */
  get handy(): CharacteristicPairs | undefined {
    if (this.machine.stateCount > MOST_STATES_UNASKED) return this.#characteristic;
    return attempt(() => this.characteristic).value;
  }
}

export class Exercise {
  readonly pairs: Pairs;
  readonly facts: PairsFacts;
  /** Whether the target accepts any pair. If not, it has no say in how they are read. */
  readonly #related: boolean;

  constructor(
    readonly text: string,
    readonly target: Target | undefined,
  ) {
    const alike = target && attempt(() => readPairs(text, { like: target.machine })).value;
    const rejected = alike ? target.machine.rejectedLines(alike) : [];
    this.#related = alike !== undefined && rejected.length < alike.size;
    this.pairs = alike && (this.#related || alike.size === 0) ? alike : readPairs(text);
    const { size, inputs, outputs } = this.pairs;
    this.facts = {
      size,
      readings: [inputs.reading, outputs.reading],
      purposes: this.#related ? this.#purposes() : [],
      rejected: this.#related ? rejected.slice(0, MOST_MARKED) : [],
    };
  }

  #purposes(): [number, Purpose][] {
    const wanted = this.target?.handy;
    const found = wanted ? this.pairs.linesOf(wanted) : [];
    return found.flatMap((line, i) => (line === null ? [] : [[line, wanted!.purposes[i]!]]));
  }

  #completion(target: Target): Remedy {
    const wanted = target.handy;
    if (!wanted) return { kind: "useCharacteristic" };
    const found = this.pairs.linesOf(wanted);
    const missing = wanted.rows().filter((_, i) => found[i] === null);
    const lines = missing.map(({ input, output }) => target.machine.writePair(input, output));
    return { kind: "complete", lines };
  }

  #remedy(
    target: Target,
    input: string,
    witness: string | undefined,
    { method }: LearnerOptions,
    used: Answer[],
  ): Remedy {
    const { machine } = target;
    const [line] = this.facts.rejected;
    if (line !== undefined) return { kind: "fixLine", line };
    const answer = used.find(
      ({ input, output, holds }) => machine.accepts(input, output) !== holds,
    );
    if (answer) return { kind: "fixAnswer", answer };
    const { count, outputs } = machine.trace(input, 1);
    if (method === "ostia" && count !== 1)
      return { kind: "useSdt", because: count > 1 ? "sets" : "domain" };
    if (witness !== undefined)
      return { kind: "addWitness", lines: [machine.writePair(input, witness)] };
    if (method !== "ostia") return this.#completion(target);
    return { kind: "addTranslation", lines: [machine.writePair(input, outputs[0]!)] };
  }

  /** Compares a result with the target. */
  judge(learned: Transducer, options: LearnerOptions, used: Answer[]): Verdict | undefined {
    const { target } = this;
    if (!target || this.pairs.size === 0) return undefined;
    if (!this.#related) return { kind: "unrelated" };
    const difference = target.machine.difference(learned);
    if (!difference) return { kind: "equal" };
    const { input, output, firstAccepts: targetAccepts } = difference;
    const remedy = this.#remedy(target, input, targetAccepts ? output : undefined, options, used);
    return { kind: "different", input, output, targetAccepts, remedy };
  }

  /** The text with more typed pairs. A text in another format becomes typed pairs first. */
  extended(lines: string[]): string {
    const after = (text: string): string => `${text.replace(/\r?\n$/, "")}\n${lines.join("\n")}\n`;
    const read = attempt(() => readPairs(after(this.text), { like: this.target!.machine })).value;
    return after(read?.size === this.pairs.size + lines.length ? this.text : this.pairs.write());
  }
}
