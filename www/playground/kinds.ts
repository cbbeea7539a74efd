// The kinds of playground. Each is loaded when it is first shown.
import type { TemplateResult } from "lit";
import type { Example, PlaygroundState } from "./state.ts";

export interface Kind<State extends PlaygroundState = PlaygroundState> {
  /** What a first-time visitor sees. */
  opening: State;
  /** Its workbench, which fires `state-change`, and `state-replace` for what may need undoing. */
  render(state: State): TemplateResult;
  examples(): Promise<Example<State>[]>;
}

const KINDS: Record<string, () => Promise<{ kind: Kind }>> = {
  automata: () => import("../automata/kind.ts"),
};

export async function loadKind(name: string): Promise<Kind> {
  if (!Object.hasOwn(KINDS, name)) {
    throw new Error(
      `There is no playground of the kind “${name}”. The kinds are: ${Object.keys(KINDS).join(", ")}.`,
    );
  }
  return (await KINDS[name]!()).kind;
}
