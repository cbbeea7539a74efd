// What the visitor asks of the machine on the screen: a word to try, an example or state to point at.
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { AutomatonFrame, AutomatonStep, Position } from "../library/index.ts";
import { END, type Playback } from "../player/playback.ts";
import { latestOnly } from "../playground/latest.ts";
import type { PictureState, StateContents, Walk } from "../wasm/statefold.js";
import type { Session } from "../workers/core.ts";
import type { Attempt } from "../workers/problem.ts";

export class Probes implements ReactiveController {
  /** The tried word's way through the learned machine. */
  tried?: Attempt<Walk>;
  /** The way of the example under the pointer. */
  pointed?: { line: number; walk: Walk };
  hovered?: StateContents;
  picked?: { state: PictureState; contents: StateContents };
  /** By line, what an incremental learner made of each example so far. */
  verdicts: ReadonlyMap<number, string> = new Map();
  #frame?: AutomatonFrame;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly session: Session<"automata">,
    private readonly playback: Playback<AutomatonStep>,
  ) {
    host.addController(this);
  }

  /** What was pointed at belongs to one frame. */
  hostUpdate(): void {
    if (this.#frame === this.playback.shown?.frame) return;
    this.#frame = this.playback.shown?.frame;
    this.pointed = this.hovered = this.picked = undefined;
    void this.#listVerdicts(this.#frame?.position);
  }

  /** Makes a question about the frame on the screen, whose answer is dropped if it comes late. */
  #question<Subject, Answer>(
    ask: (frame: AutomatonFrame, subject: Subject) => Promise<Answer>,
    hear: (answer: Answer | undefined) => void,
  ): (subject: Subject | undefined) => Promise<void> {
    return latestOnly(async (outdated, subject: Subject | undefined) => {
      const frame = this.#frame;
      const answer =
        frame && subject !== undefined ? await this.playback.guard(ask(frame, subject)) : undefined;
      if (outdated() || frame !== this.#frame) return;
      hear(answer);
      this.host.requestUpdate();
    });
  }

  #contents({ position }: AutomatonFrame, { members }: PictureState): Promise<StateContents> {
    return this.session.call((core) => core.contents(position, members));
  }

  readonly #listVerdicts = this.#question(
    (_, position: Position) => this.session.call((core) => core.verdicts(position)),
    (verdicts) => (this.verdicts = new Map(verdicts?.map(({ line, verdict }) => [line, verdict]))),
  );

  readonly point = this.#question(
    async ({ position }, line: number) => {
      const walk = await this.session.call((core) => core.walkExample(position, line));
      return walk && { line, walk };
    },
    (pointed) => (this.pointed = pointed),
  );

  readonly hover = this.#question(
    (frame, state: PictureState) => this.#contents(frame, state),
    (contents) => (this.hovered = contents),
  );

  readonly pick = this.#question(
    async (frame, state: PictureState) => ({ state, contents: await this.#contents(frame, state) }),
    (picked) => (this.picked = picked),
  );

  /** Walks a word. If `reveal`, the drawing goes to the learned machine and to the word's path. */
  readonly tryWord = latestOnly(async (outdated, word: string | undefined, reveal: boolean) => {
    const asked = word && this.playback.outline;
    const tried = asked
      ? await this.playback.guard(this.session.call((core) => core.walk(END, word)))
      : undefined;
    if (outdated()) return;
    this.tried = tried;
    this.host.requestUpdate();
    const hidden = !this.playback.atEnd || this.#frame?.picture.partial;
    if (reveal && tried?.value && hidden)
      await this.playback.seek(END, tried.value.states.slice(-12));
  });
}
