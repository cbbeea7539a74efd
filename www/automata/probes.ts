// What the visitor asks of the machine on the screen: a word to try, an example or state to point at.
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { latestOnly } from "../base/latest.ts";
import type { AutomatonFrame, AutomatonStep, Position } from "../library/index.ts";
import { FrameProbe } from "../player/frame-probe.ts";
import { END, type Playback } from "../player/playback.ts";
import type { PictureState, StateContents, Walk } from "../wasm/statefold.js";
import type { Session } from "../workers/core.ts";
import type { Attempt } from "../workers/problem.ts";

/** A large machine is drawn around this many states at the end of a tried word's path. */
const STATES_REVEALED = 12;

export class Probes implements ReactiveController {
  /** The tried word's way through the learned machine. */
  tried?: Attempt<Walk>;
  /** By line, what an incremental learner made of each example so far. */
  verdicts: ReadonlyMap<number, string> = new Map();
  /** The way of the example on a line. */
  readonly pointed: FrameProbe<number, { line: number; walk: Walk } | undefined>;
  readonly hovered: FrameProbe<PictureState, StateContents>;
  readonly picked: FrameProbe<PictureState, { state: PictureState; contents: StateContents }>;
  #frame?: AutomatonFrame;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly session: Session<"automata">,
    private readonly playback: Playback<AutomatonStep>,
  ) {
    host.addController(this);
    const contents = (position: Position, { members }: PictureState): Promise<StateContents> =>
      session.call((core) => core.contents(position, members));
    this.pointed = new FrameProbe(host, playback, async (position, line: number) => {
      const walk = await session.call((core) => core.walkExample(position, line));
      return walk && { line, walk };
    });
    this.hovered = new FrameProbe(host, playback, contents);
    this.picked = new FrameProbe(host, playback, async (position, state: PictureState) => ({
      state,
      contents: await contents(position, state),
    }));
  }

  hostUpdate(): void {
    const frame = this.playback.shown?.frame;
    if (frame && frame !== this.#frame) void this.#listVerdicts(frame.position);
    this.#frame = frame;
  }

  /** The old verdicts stay until the new ones are there, so that they do not flicker. */
  readonly #listVerdicts = latestOnly(async (_, position: Position) => {
    const verdicts = await this.playback.guard(
      this.session.call((core) => core.verdicts(position)),
    );
    if (!verdicts?.length && this.verdicts.size === 0) return;
    this.verdicts = new Map(verdicts?.map(({ line, verdict }) => [line, verdict]));
    this.host.requestUpdate();
  });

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
      await this.playback.seek(END, tried.value.states.slice(-STATES_REVEALED));
  });
}
