// The kinds of playground. Each is loaded when it is first shown.
import type { TemplateResult } from "lit";
import type { FileKind, Frame } from "../library/index.ts";
import type { Narration } from "../player/stage.ts";
import type { SettingName } from "./setting-names.ts";
import type { Setting } from "./settings.ts";
import type { Example, PlaygroundState } from "./state.ts";

export interface Kind<State extends PlaygroundState = PlaygroundState> {
  /** What a first-time visitor sees. */
  opening: State;
  /** What a new text starts from, if more of the opening state belongs to its example. */
  empty?: State;
  /** Its workbench, which fires `state-change`, and `state-replace` for what may need undoing. */
  render(state: State): TemplateResult;
  examples(): Promise<Example<State>[]>;
  /** The attributes and link parameters that it understands, besides `step` and `settings`. */
  settings?: Partial<Record<SettingName, Setting>>;
  /** What its `text` holds, if that can be exported. Such a file opens as the text. */
  input?: "sample" | "pairs";
  /** The state with another file in it, if it has a place for what the file holds. */
  open?(holds: FileKind, text: string, state: State): State | undefined;
  /** Puts a step of its player into words. `facts` are the player's. */
  narrate?(frame: Frame<unknown>, facts: unknown, state: State): Narration;
  /** Says how the state's run learns, at the head of a worked solution. */
  method?(state: State): string;
}

const KINDS: Record<string, () => Promise<{ kind: Kind }>> = {
  automata: () => import("../automata/kind.ts"),
  theory: () => import("../theory/kind.ts"),
  transducers: () => import("../transducers/kind.ts"),
};

export const KIND_NAMES = Object.keys(KINDS);

export async function loadKind(name: string): Promise<Kind> {
  if (!Object.hasOwn(KINDS, name)) {
    throw new Error(
      `There is no playground of the kind “${name}”. The kinds are: ${KIND_NAMES.join(", ")}.`,
    );
  }
  return (await KINDS[name]!()).kind;
}
