import type { ReactiveController, ReactiveControllerHost } from "lit";
import { latestOnly } from "../base/latest.ts";
import type { Frame, Position } from "../library/index.ts";
import type { Playback } from "./playback.ts";

/** A question about the frame on the screen. Its answer lasts as long as that frame. */
export class FrameProbe<Subject, Answer> implements ReactiveController {
  answer?: Answer;
  #about?: Frame<unknown>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly playback: Playback<unknown>,
    private readonly find: (position: Position, subject: Subject) => Promise<Answer>,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    if (this.#about !== this.playback.shown?.frame) this.answer = undefined;
  }

  /** Asks about a subject, or about nothing any more. */
  readonly ask = latestOnly(async (outdated, subject: Subject | undefined) => {
    const frame = this.playback.shown?.frame;
    const work = frame && subject !== undefined && this.find(frame.position, subject);
    const answer = work ? await this.playback.guard(work) : undefined;
    if (outdated()) return;
    [this.#about, this.answer] = [frame, answer];
    this.host.requestUpdate();
  });
}
