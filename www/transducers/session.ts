// The worker's side of the transducer playground.
import {
  type ChainStage,
  chainStage,
  chainTransducer,
  type Factorisation,
  factorise,
  type GalleryTarget,
  type Oracle,
  type Picture,
  type Position,
  readTransducer,
  transducerGallery,
  TransducerRun,
  type TransducerStep,
  type Translation,
} from "../library/index.ts";
import { RunSession } from "../player/run-session.ts";
import { type Attempt, attempt, type Problem } from "../workers/problem.ts";
import { Exercise, type PairsFacts, Target, type Verdict } from "./exercise.ts";
import { type Answer, type LearnerOptions, pairKey } from "./state.ts";
import { chainName } from "./wording.ts";

export interface Request extends Required<LearnerOptions> {
  text: string;
  target: string;
  answers: readonly Answer[];
}

export interface Outcome {
  /** The visitor's answers that the run has used, in its order. */
  used: Answer[];
  /** Whether it has stopped at a question. */
  isOpen?: true;
  verdict?: Verdict;
}

/** A problem whose lines are those of the target, not of the pairs. */
export type TargetProblem = Problem & { inTarget?: true };

export interface GalleryExample extends Omit<GalleryTarget, "id"> {
  sample: string;
  inChain: boolean;
}

export interface Round extends ChainStage {
  /** Gᵢ and G₀. */
  pictures: Picture[];
  /** G₀ in the typed form. */
  limit: string;
}

const CHAIN_SHOWN = [0, 1, 2, 3];
const RANDOM_SAMPLE = { count: 12, longest: 6 };

function chainMember(index: number): Omit<GalleryTarget, "id"> {
  const first = index === 1 ? "The first a" : `Each of the first ${index} a’s`;
  return {
    title: chainName(index),
    description: index === 0 ? "Every a becomes A or B." : `${first} becomes A or B, later ones A.`,
    text: chainTransducer(index).write(),
    example: "aaa",
  };
}

export class TransducersSession extends RunSession<TransducerStep, TransducerRun> {
  #target?: Target;
  #started?: { request: Request; exercise: Exercise; used: Answer[] };

  #read(text: string): Attempt<Target | undefined> {
    if (!text.trim()) return { value: undefined };
    const read = attempt(() => (this.#target?.text === text ? this.#target : new Target(text)));
    this.#target = read.value;
    return read.problem ? { problem: { ...read.problem, inTarget: true } as TargetProblem } : read;
  }

  #oracle({ oracle, answers }: Request, { target }: Exercise, used: Answer[]): Oracle | undefined {
    if (oracle === "data") return undefined;
    if (oracle === "target" && target) return target.machine;
    if (oracle === "target")
      throw new Error(
        "There is no target to answer the questions. Pick one, or answer them yourself.",
      );
    if (oracle !== "person")
      throw new Error(`There is no oracle “${String(oracle)}”. Use target, person or data.`);
    const given = new Map(answers.map((answer) => [pairKey(answer), answer]));
    return (input, output) => {
      const answer = given.get(pairKey({ input, output }));
      if (answer) used.push(answer);
      return answer?.holds ?? null;
    };
  }

  /** Reads the target and the pairs, and starts a run on them. */
  start(request: Request): Attempt<PairsFacts> {
    const { value: target, problem } = this.#read(request.target);
    if (problem) return { problem };
    return attempt(() => {
      const [{ text, method }, before, used] = [request, this.#started?.exercise, []];
      const isSame = before?.text === text && before.target === target;
      const exercise = isSame ? before : new Exercise(text, target);
      const oracle = method === "sdt" ? this.#oracle(request, exercise, used) : undefined;
      this.begin(new TransducerRun(exercise.pairs, { method, ...(oracle && { oracle }) }));
      this.#started = { request, exercise, used };
      return exercise.facts;
    });
  }

  /** How the run that was started last has ended. */
  outcome(): Outcome {
    const { request, exercise, used } = this.#started!;
    if (this.run.question) return { used, isOpen: true };
    return { used, verdict: exercise.judge(this.run.result(), request, used) };
  }

  trace(position: Position, word: string): Attempt<Translation> {
    return attempt(() => this.run.trace(position, word));
  }

  pathOfLine(position: Position, line: number): number[] {
    return this.run.pathOfLine(position, line);
  }

  linesEndingIn(position: Position, keys: number[]): number[] {
    return this.run.linesEndingIn(position, keys);
  }

  /** A target's characteristic sample, or with a seed a random one, in the typed form. */
  sample(targetText: string, seed?: number): Attempt<string> {
    const { value: target, problem } = this.#read(targetText);
    if (problem) return { problem };
    return attempt(() => {
      if (seed === undefined) return target!.characteristic.write();
      return target!.machine.randomSample({ ...RANDOM_SAMPLE, seed }).write();
    });
  }

  /** The text of the last run's pairs, with more lines. */
  extended(lines: string[]): Attempt<string> {
    return attempt(() => this.#started!.exercise.extended(lines));
  }

  gallery(): GalleryExample[] {
    const example = (inChain: boolean) => (target: Omit<GalleryTarget, "id">) => ({
      ...target,
      inChain,
      sample: readTransducer(target.text).characteristicSample().write(),
    });
    return [
      ...transducerGallery().map(example(false)),
      ...CHAIN_SHOWN.map(chainMember).map(example(true)),
    ];
  }

  factorise(set: string): Attempt<Factorisation> {
    return attempt(() => factorise(set));
  }

  round(index: number): Attempt<Round> {
    return attempt(() => ({
      ...chainStage(index),
      pictures: [index, 0].map((member) => chainTransducer(member).picture()),
      limit: chainTransducer(0).write(),
    }));
  }
}
