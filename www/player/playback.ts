// The page's side of the player: learning, the position in the run, and playing.
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { latestOnly } from "../base/latest.ts";
import type { Figure } from "../drawing/figure.ts";
import type { TableSource } from "../drawing/table.ts";
import type { Frame, Position, Table } from "../library/index.ts";
import type { PictureState } from "../wasm/statefold.js";
import { figureOf } from "../workers/layouts.ts";
import { type Attempt, type Problem, problemOf } from "../workers/problem.ts";
import type { Inquiry } from "./inquiries.ts";
import type { Outline, Progress } from "./run-session.ts";

const LAST_BEAT = 2 ** 32 - 1;
export const START: Position = { scene: 0, beat: 0 };
export const END: Position = { scene: Number.MAX_SAFE_INTEGER, beat: LAST_BEAT };
export const SPEEDS = [0.5, 1, 2, 4, 8];
const QUICK_MS = 280;
const MOVE_MS = 800;
const GROW_MS = 1600;

/** A `RunSession` as the page reaches it. */
export interface RemoteRun<Step> {
  advance(): Promise<Progress>;
  abandon(): Promise<void>;
  frame(position: Position, focus: readonly number[]): Promise<Frame<Step>>;
  nextAccepted(scene: number): Promise<number | undefined>;
  table(position: Position, first: number, count: number): Promise<Table>;
  inquire(inquiry: Inquiry): Promise<Attempt<unknown>>;
}

export interface PlaybackSetup<Step> {
  call<T>(use: (run: RemoteRun<Step>) => Promise<T>): Promise<T>;
  /** How long a step stays on the screen at normal speed, in milliseconds. */
  dwell(step: Step): number;
  /** Hears of each position shown; of none at the end, where a new run opens. */
  moved(position: Position | undefined): void;
  /** Hears that a new run has taken the place of the old one. */
  learned?(): void;
}

/** What is on the screen. */
export interface Shown<Step> {
  frame: Frame<Step>;
  figure: Figure;
  /** How long the drawing takes to get there, in milliseconds. */
  duration: number;
  growing: boolean;
}

export class Playback<Step, Facts = unknown> implements ReactiveController {
  /** What the session said about the input of the run on the screen. */
  facts?: Facts;
  outline?: Outline;
  shown?: Shown<Step>;
  table?: TableSource;
  problem?: Problem;
  /** From 0 to 1, while learning. */
  progress?: number;
  /** Whether the last learning was cancelled or failed, so that it could be tried again. */
  interrupted = false;
  playing = false;
  speed = 1;

  #timer?: ReturnType<typeof setTimeout>;
  #cancelled = false;
  /** The step that the playground's state holds. */
  #reported?: Position;
  /** Where the run that is being learned will open. */
  #opening = END;
  #start?: () => Promise<Attempt<Facts>>;
  /** Steps wait for each other, so that quick key presses all count. */
  #steps: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly setup: PlaybackSetup<Step>,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.pause();
    this.cancel();
  }

  #set(changes: Partial<Playback<Step, Facts>>): void {
    Object.assign(this, changes);
    this.host.requestUpdate();
  }

  #fail(error: unknown): void {
    this.#set({
      problem: problemOf(error),
      progress: undefined,
      playing: false,
      interrupted: true,
    });
  }

  get atStart(): boolean {
    return this.shown?.frame.position.scene === 0 && this.shown.frame.position.beat === 0;
  }

  get atEnd(): boolean {
    const frame = this.shown?.frame;
    return (
      !frame ||
      (frame.position.scene + 1 === this.outline?.sceneCount &&
        frame.position.beat + 1 === frame.beats)
    );
  }

  /** Learns from what `start` gives the session. Until that works, the last good run stays. */
  learn(start: () => Promise<Attempt<Facts>>, step?: Position, play = false): void {
    [this.#start, this.#cancelled, this.#reported] = [start, false, step];
    clearTimeout(this.#timer);
    this.#set({ playing: false, progress: 0, interrupted: false });
    this.#opening = step ?? END;
    this.#learn(play).catch((error) => this.#fail(error));
  }

  readonly #learn = latestOnly(async (outdated, play: boolean) => {
    const { value: facts, problem } = await this.#start!();
    if (outdated()) return;
    if (problem) return this.#set({ problem, progress: undefined });
    while (!outdated() && !this.#cancelled) {
      const { fraction, outline } = await this.setup.call((run) => run.advance());
      if (outline) {
        this.#set({ facts, outline, problem: undefined, table: undefined });
        this.setup.learned?.();
        this.#set({ playing: play && !outdated() });
        await (this.#steps = this.#go(this.#opening, QUICK_MS));
        return this.#set({ progress: outdated() ? 0 : undefined });
      }
      if (!this.#cancelled) this.#set({ progress: fraction });
    }
    await this.setup.call((run) => run.abandon());
  });

  cancel(): void {
    if (this.progress === undefined) return;
    this.#cancelled = true;
    this.#set({ progress: undefined, interrupted: true });
  }

  retry(): void {
    if (this.#start) this.learn(this.#start);
  }

  readonly #show = latestOnly(
    async (outdated, position: Position, duration: number, focus: readonly number[]) => {
      const frame = await this.setup.call((run) => run.frame(position, focus));
      const figure = await figureOf(frame.ground, frame.picture);
      if (outdated() && this.shown) return;
      const { scene } = frame.position;
      const table: TableSource = (first, count) =>
        this.ask((run) => run.table(frame.position, first, count));
      const sameTable = this.table && scene === this.shown?.frame.position.scene;
      this.#set({
        shown: { frame, figure, duration, growing: this.playing && scene === 0 },
        table: sameTable ? this.table : table,
      });
      const reached = this.atEnd ? undefined : frame.position;
      if (JSON.stringify(reached) !== JSON.stringify(this.#reported))
        this.setup.moved((this.#reported = reached));
    },
  );

  /** Asks the session something. A failure is shown as the problem. */
  async ask<T>(use: (run: RemoteRun<Step>) => Promise<T>): Promise<T | undefined> {
    return this.guard(this.setup.call(use));
  }

  async guard<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  async #go(position: Position, duration: number, focus: readonly number[] = []): Promise<void> {
    clearTimeout(this.#timer);
    if (!this.outline) return;
    await this.guard(this.#show(position, duration, focus));
    if (this.playing && this.atEnd) this.pause();
    if (!this.playing || !this.shown) return;
    clearTimeout(this.#timer);
    const wait = Math.max(duration, this.setup.dwell(this.shown.frame.step) / this.speed);
    this.#timer = setTimeout(
      () => this.playing && void this.#go(this.#neighbour(1), MOVE_MS / this.speed),
      wait,
    );
  }

  #neighbour(direction: 1 | -1): Position {
    const { position, beats } = this.shown?.frame ?? { position: START, beats: 1 };
    const beat = position.beat + direction;
    if (0 <= beat && beat < beats) return { ...position, beat };
    if (position.scene + direction < 0) return START;
    return {
      scene: position.scene + direction,
      beat: direction > 0 && !this.atEnd ? 0 : LAST_BEAT,
    };
  }

  /** Stops, and shows a position. Of a large machine it shows the part around `focus`. */
  seek(position: Position, focus: readonly number[] = []): Promise<void> {
    this.pause();
    return (this.#steps = this.#go(position, QUICK_MS, focus));
  }

  /** Shows the step that the playground's state holds, if that was set from outside. */
  follow(step: Position | undefined): void {
    if (step !== this.#reported) void this.seek((this.#opening = (this.#reported = step) ?? END));
  }

  /** Draws the part of a large machine that a stub stands for. */
  lookInto(stub: PictureState): void {
    const frame = this.shown?.frame;
    const parent = frame?.picture.arrows.find((arrow) => arrow.to === stub.key);
    if (frame && parent) void this.seek(frame.position, [parent.from]);
  }

  #queue(step: () => Promise<void>): void {
    this.pause();
    this.#steps = this.#steps.then(step);
  }

  step(direction: 1 | -1): void {
    this.#queue(() => this.#go(this.#neighbour(direction), Math.min(MOVE_MS / this.speed, 600)));
  }

  /** Jumps to the outcome of the next accepted merge; from the end, to that of the first. */
  nextMerge(): void {
    this.#queue(async () => {
      const from = this.atEnd ? 0 : this.#neighbour(1).scene;
      const scene = this.outline && (await this.ask((run) => run.nextAccepted(from)));
      await this.#go(scene === undefined ? END : { scene, beat: LAST_BEAT }, MOVE_MS / this.speed);
    });
  }

  /** Plays on from here; at the end, it starts again from the tree. */
  play(): void {
    if (!this.shown) return;
    this.#set({ playing: true });
    if (this.atEnd) void this.#go(START, GROW_MS / this.speed);
    else void this.#go(this.#neighbour(1), MOVE_MS / this.speed);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#set({ playing: false });
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  setSpeed(speed: number): void {
    this.#set({ speed });
  }
}
