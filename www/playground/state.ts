// One value describes a playground. Autosave and undo hold it.
import type { Position } from "../library/index.ts";

export const STATE_VERSION = 1;

/** What every kind of playground keeps. Each kind adds its settings. */
export interface PlaygroundState {
  version: typeof STATE_VERSION;
  kind: string;
  /** The main input: a sample, as typed or as read from a file. */
  text: string;
  /** The step on the screen. Without one, it is the result. */
  step?: Position;
}

export interface Example<State extends PlaygroundState = PlaygroundState> {
  group: string;
  title: string;
  description: string;
  state: State;
}
