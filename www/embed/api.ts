// What a host page can do with <statefold-playground>. The npm package ships these types.
import type {
  Disagreement,
  MachineFormat,
  Position,
  TransducerDifference,
} from "../library/index.ts";
import type { PlaygroundState } from "../playground/state.ts";

/** A step: a position, a scene's first step, or one of the run's ends. */
export type StepReference = Position | number | "start" | "end";

/** A playground's state. Each kind has settings of its own. */
export type AnyState = PlaygroundState & Record<string, unknown>;

/** The step on the screen. */
export interface StepFacts {
  position: Position;
  /** The core's account of it: an `AutomatonStep` or a `TransducerStep`. */
  step: unknown;
  title: string;
  sentence: string;
  /** The number of states at this step. */
  stateCount: number;
  atEnd: boolean;
}

export interface MachineFacts {
  stateCount: number;
  text: string;
}

/** What the learned machine is compared with. A bare string is told apart by its content. */
export type Target = string | { regex: string } | { machine: string };

export interface PlaygroundEvents {
  /** The visitor or the player altered `state`. */
  change: Event;
  /** A run was learned and is on the screen. */
  learn: CustomEvent<{ sceneCount: number }>;
  step: CustomEvent<StepFacts>;
  /** The input or a setting is wrong. */
  problem: CustomEvent<{ message: string; lines: number[] }>;
}

/**
 * The element. Its methods load it if need be, wait for earlier changes to be learned, and reject
 * with the problem if they cannot be.
 */
export interface StatefoldPlayground extends HTMLElement {
  /** Everything that is typed or chosen. Undefined until the element has loaded. */
  state: AnyState | undefined;
  /** The sample, or the kind's main input. */
  text: string;
  /** How to learn. Setting it replaces all options. */
  options: Record<string, unknown>;
  readonly current: StepFacts | undefined;
  readonly playing: boolean;

  play(): Promise<void>;
  pause(): Promise<void>;
  /** Moves one step on, or with -1 one back. */
  step(direction?: 1 | -1): Promise<StepFacts>;
  seek(step: StepReference): Promise<StepFacts>;
  /** The learned machine, by default in the typed form. */
  machine(format?: MachineFormat): Promise<MachineFacts>;
  classify(word: string): Promise<string | null>;
  translations(input: string): Promise<string[]>;
  /**
   * The shortest word or a pair on which the learned machine and a target differ, or `null`.
   * Unknown counts as rejected, unless `unknown` is `"distinct"`.
   */
  difference(
    target: Target,
    options?: { unknown?: "distinct" | "negative" },
  ): Promise<Disagreement | TransducerDifference | null>;
  /** The address of this state in the full playground. */
  link(): Promise<string>;

  addEventListener<Name extends keyof PlaygroundEvents>(
    name: Name,
    listener: (event: PlaygroundEvents[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "statefold-playground": StatefoldPlayground;
  }
}
