// The worker's side of the player.
import type { Frame, MarkGroup, Position, Table } from "../library/index.ts";
import type { Attempt } from "../workers/problem.ts";
import { inquire, type Inquiry, type Machine } from "./inquiries.ts";

/** What the player needs of a run, of automata or of transducers. */
export interface Run<Step> {
  advance(milliseconds: number): { done: boolean; fraction: number };
  readonly sceneCount: number;
  marks(most: number): MarkGroup[];
  nextAccepted(scene: number): number | undefined;
  frame(position: Position, focus?: readonly number[]): Frame<Step>;
  table(position: Position, first: number, count: number): Table;
  result(): Machine;
  dispose(): void;
}

export interface Outline {
  sceneCount: number;
  marks: MarkGroup[];
}

export type Progress = { fraction: number; outline?: Outline };

const SLICE_MS = 40;
const MOST_MARKS = 90;

/** Holds the run on the screen, and the one being learned until that can take its place. */
export class RunSession<Step, R extends Run<Step> = Run<Step>> {
  #shown?: R;
  #learning?: R;

  protected get run(): R {
    if (!this.#shown) throw new Error("There is no run to show. Edit the input to learn again.");
    return this.#shown;
  }

  protected begin(run: R): void {
    this.abandon();
    this.#learning = run;
  }

  /** Learns for one slice. The page asks for each, so it cancels by not asking. */
  advance(): Progress {
    const run = this.#learning ?? this.run;
    const { done, fraction } = run.advance(SLICE_MS);
    if (!done) return { fraction };
    if (run !== this.#shown) this.#shown?.dispose();
    [this.#shown, this.#learning] = [run, undefined];
    return { fraction, outline: { sceneCount: run.sceneCount, marks: run.marks(MOST_MARKS) } };
  }

  abandon(): void {
    this.#learning?.dispose();
    this.#learning = undefined;
  }

  frame(position: Position, focus: readonly number[]): Frame<Step> {
    return this.run.frame(position, focus);
  }

  nextAccepted(scene: number): number | undefined {
    return this.run.nextAccepted(scene);
  }

  table(position: Position, first: number, count: number): Table {
    return this.run.table(position, first, count);
  }

  /** Answers what a host page or an export asks about the learned machine. */
  inquire(inquiry: Inquiry): Attempt<unknown> {
    return inquire(() => this.run.result(), inquiry);
  }

  dispose(): void {
    this.abandon();
    this.#shown?.dispose();
    this.#shown = undefined;
  }
}
