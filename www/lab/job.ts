import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { ownCore, type RemoteSession, Session } from "../workers/core.ts";
import { type Attempt, type Problem, problemOf } from "../workers/problem.ts";

type Start = (core: RemoteSession<"lab">) => Promise<Attempt<void>>;

/**
 * Long work in a worker of its own. One search can outlast many slices, so cancelling ends the
 * worker. What it has reported by then stays.
 */
export class Job<Report> {
  status: "idle" | "running" | "cancelled" | "done" = "idle";
  report?: Report;
  problem?: Problem;
  #fraction = 0;
  #link?: ReturnType<typeof ownCore>;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** `start` chooses the work, whose reports must be `Report`s. It may throw at a bad setting. */
  async run(start: Start): Promise<void> {
    this.#end("running");
    const link = (this.#link = ownCore());
    const session = new Session("lab", link);
    [this.#fraction, this.problem] = [0, undefined];
    try {
      let { problem } = await session.call(start);
      while (!problem && link === this.#link) {
        const slice = await session.call((core) => core.advance());
        problem = slice.problem;
        if (!slice.value || link !== this.#link) break;
        [this.#fraction, this.report] = [slice.value.fraction, slice.value.report as Report];
        if (slice.value.done) this.#end("done");
        this.host.requestUpdate();
      }
      if (problem && link === this.#link) this.fail(problem);
    } catch (error) {
      if (link === this.#link) this.fail(error);
    }
  }

  #end(status: this["status"]): void {
    this.#link?.stop();
    [this.#link, this.status] = [undefined, status];
    this.host.requestUpdate();
  }

  fail(error: unknown): void {
    this.#end("idle");
    this.problem = problemOf(error);
  }

  /** Stops, and forgets the results. */
  clear(): void {
    this.#end("idle");
    this.report = this.problem = undefined;
  }

  /** One button that starts and cancels, so that it keeps the focus, and the progress beside it. */
  controls(label: string, start: Start, extras: unknown = nothing): TemplateResult {
    const running = this.status === "running";
    const percent = Math.floor(100 * this.#fraction);
    const said = {
      idle: "",
      running: "Working…",
      cancelled: `Cancelled at ${percent}%.${this.report && this.#fraction ? " These are the figures so far." : ""}`,
      done: "Done.",
    };
    const bar = percent
      ? html`<progress aria-label="Progress" max="100" value=${percent}></progress>`
      : html`<progress aria-label="Progress"></progress>`;
    return html`<div class="job">
      <button
        class=${running ? "" : "primary"}
        @click=${() => (running ? this.#end("cancelled") : this.run(start))}
      >
        ${running ? "Cancel" : label}
      </button>
      ${running ? bar : nothing}
      <span role="status">${said[this.status]}</span>
      ${extras}
    </div>`;
  }
}
