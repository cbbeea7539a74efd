// Keeps the worker's report, and its drawings, in step with the state.
import type { ReactiveControllerHost } from "lit";
import { latestOnly } from "../base/latest.ts";
import type { TableSource } from "../drawing/table.ts";
import { ownCore, Session } from "../workers/core.ts";
import { figureOf } from "../workers/layouts.ts";
import { type Problem, problemOf } from "../workers/problem.ts";
import type { Drawn } from "./panels.ts";
import type { TheoryState } from "./state.ts";

/** Work for an older input gets this long, since its worker has results that the next may need. */
const PATIENCE_MS = 1000;

const CANCELLED: Problem = {
  message: "The work was cancelled. Change the input, or undo an operation, to go on.",
  lines: [],
};

export class Inspection {
  /** The last input that could be read. */
  drawn?: Drawn;
  /** What is wrong with the present input. */
  problem?: Problem;
  busy = false;
  table?: TableSource;
  /** One operation can take many seconds, and only ending its worker stops it. */
  readonly #link = ownCore();
  readonly session = new Session("theory", this.#link);
  #cancelled = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  readonly #look = latestOnly(async (outdated, state: TheoryState, focus: number[][]) => {
    let watch: ReturnType<typeof setInterval> | undefined;
    const { value, problem } = await this.session
      .call((core) => {
        // It starts once the worker has loaded, which ending it would only delay.
        watch = setInterval(() => outdated() && this.#link.stop(), PATIENCE_MS);
        return core.look(state, focus);
      })
      .finally(() => clearInterval(watch));
    if (outdated()) return;
    const figures = await Promise.all(value?.panels.map(({ picture }) => figureOf(picture)) ?? []);
    if (outdated()) return;
    this.problem = problem;
    if (!value) return;
    this.drawn = { ...value, figures };
    // If the worker is lost, the next look says so.
    this.table = (first, count) =>
      this.session.call((core) => core.table(first, count)).catch(() => undefined);
  });

  async look(state: TheoryState, focus: number[][]): Promise<void> {
    [this.busy, this.#cancelled] = [true, false];
    this.host.requestUpdate();
    await this.#look(state, focus).catch(
      (error: unknown) => (this.problem = this.#cancelled ? CANCELLED : problemOf(error)),
    );
    this.busy = false;
    this.host.requestUpdate();
  }

  /** Ends the worker, with whatever it is doing. The next look starts another. */
  cancel(): void {
    this.#cancelled = true;
    this.#link.stop();
  }
}
