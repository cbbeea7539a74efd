// What the visitor does beyond watching: pairs of states, hints, and new examples.
import { html, type ReactiveController, type ReactiveControllerHost } from "lit";
import { math } from "../../base/wording.ts";
import type { AutomatonFrame, AutomatonStep, Move } from "../../library/index.ts";
import { END, type Playback } from "../../player/playback.ts";
import type { Session } from "../../workers/core.ts";
import { narrate } from "../narration.ts";
import type { SampleFacts } from "../session.ts";
import type { AutomataState, Hand } from "../state.ts";
import { handOf } from "./hand.ts";
import type { NewExample } from "./word-map.ts";

interface Host extends ReactiveControllerHost {
  state: AutomataState;
  playback: Playback<AutomatonStep, SampleFacts>;
}

export class Explorer implements ReactiveController {
  /** The outcome of merging two states of the machine on the screen. */
  apart?: { move: Move; outcome: AutomatonFrame };
  /** The hint, or the outcome of the last move by hand. */
  note?: unknown;
  hinted: number[] = [];
  #frame?: AutomatonFrame;
  #text?: string;

  constructor(
    private readonly host: Host,
    private readonly session: Session<"automata">,
    private readonly edit: (changes: Partial<AutomataState>, play?: boolean) => void,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const { playback, state } = this.host;
    if (this.#text !== state.text) this.note = undefined;
    if (this.#frame !== playback.shown?.frame) [this.apart, this.hinted] = [undefined, []];
    [this.#frame, this.#text] = [playback.shown?.frame, state.text];
  }

  #ask<T>(use: Parameters<typeof this.session.call<T>>[0]): Promise<T | undefined> {
    return this.host.playback.guard(this.session.call(use));
  }

  /** Whether a pair of states makes a move by hand. */
  get yourTurn(): boolean {
    return this.host.state.view === "hand" && !handOf(this.host.state).finished;
  }

  /** Tries to merge two states: for real if it is the visitor's turn, else only to say why not. */
  async pair(move: Move): Promise<void> {
    const [frame, yourTurn] = [this.#frame, this.yourTurn];
    const outcome =
      frame && (await this.#ask((core) => core.whyApart(yourTurn ? END : frame.position, move)));
    if (!outcome) return;
    if (yourTurn) {
      const hand = handOf(this.host.state);
      this.changeHand({ ...hand, moves: [...hand.moves, move] }, hand.moves.length + 1);
      const { title, sentence } = narrate(outcome, this.host.playback.facts?.classes ?? []);
      this.note = html`${title} ${sentence}`;
    } else if (frame === this.#frame) {
      this.apart = { move, outcome };
    }
    this.host.requestUpdate();
  }

  readonly changeHand = (hand: Hand, playFrom?: number): void => {
    this.note = undefined;
    this.edit(
      { hand, step: playFrom === undefined ? undefined : { scene: playFrom, beat: 0 } },
      playFrom !== undefined,
    );
  };

  readonly hint = async (): Promise<void> => {
    const move = await this.#ask((core) => core.hint(END));
    const step = move && (await this.#ask((core) => core.whyApart(END, move)))?.step;
    await this.host.playback.seek(END, move);
    await this.host.updateComplete;
    this.hinted = move ?? [];
    this.note =
      step?.kind === "trial"
        ? html`The algorithm would merge ${math(step.candidate.name)} into
          ${math(step.partner.name)} next.`
        : "No two states can merge any more. You are done.";
    this.host.requestUpdate();
  };

  async add({ word, reading, class: name }: NewExample): Promise<void> {
    const { text } = this.host.state;
    // A text that cannot be read has its problem on the screen already.
    const extended = await this.#ask((core) => core.withExample(text, word, reading, name));
    if (extended?.value !== undefined && text === this.host.state.text)
      this.edit({ text: extended.value });
  }
}
