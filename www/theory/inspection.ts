// Keeps the worker's report, and its drawings, in step with the state.
import type { ReactiveControllerHost } from "lit";
import type { TableSource } from "../drawing/table.ts";
import { latestOnly } from "../playground/latest.ts";
import { Session } from "../workers/core.ts";
import { figureOf } from "../workers/layouts.ts";
import { type Problem, problemOf } from "../workers/problem.ts";
import type { Drawn } from "./panels.ts";
import type { TheoryState } from "./state.ts";

export class Inspection {
  /** The last input that could be read. */
  drawn?: Drawn;
  /** What is wrong with the present input. */
  problem?: Problem;
  busy = false;
  table?: TableSource;
  readonly session = new Session("theory");

  constructor(private readonly host: ReactiveControllerHost) {}

  readonly #look = latestOnly(async (outdated, state: TheoryState, focus: number[][]) => {
    const { value, problem } = await this.session.call((core) => core.look(state, focus));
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
    this.busy = true;
    this.host.requestUpdate();
    await this.#look(state, focus).catch((error: unknown) => (this.problem = problemOf(error)));
    this.busy = false;
    this.host.requestUpdate();
  }
}
