// A playground as a file, and a file as a playground.
import { download, MOST_BYTES, textOfFile } from "../base/files.ts";
import type { FileKind } from "../library/index.ts";
import { Session } from "../workers/core.ts";
import { checkedState } from "./checking.ts";
import { loadKind } from "./kinds.ts";
import { blank } from "./settings.ts";
import type { PlaygroundState } from "./state.ts";

/** A saved playground opens with this field. */
const SAVED = { format: "statefold-playground" };
const SAVED_OPENING = /^\s*\{\s*"format"\s*:\s*"statefold-playground"/;

/** Where a file goes if the playground on the screen has no use for it. */
const HOMES: Record<FileKind, string> = {
  sample: "automata",
  automaton: "theory",
  pairs: "transducers",
  transducer: "transducers",
};

export const files = new Session("files");

export function saveState(state: PlaygroundState): void {
  download(`${state.kind}.statefold.json`, `${JSON.stringify({ ...SAVED, state }, null, 2)}\n`);
}

async function savedState(json: string): Promise<PlaygroundState> {
  let saved: { state?: unknown };
  try {
    saved = JSON.parse(json) as typeof saved;
  } catch {
    throw new Error("It is a saved playground, but damaged.");
  }
  return checkedState(saved.state);
}

async function stateWith(
  holds: FileKind,
  text: string,
  present: PlaygroundState,
): Promise<PlaygroundState> {
  for (const name of [present.kind, HOMES[holds]]) {
    const kind = await loadKind(name);
    const state = name === present.kind ? present : blank(kind, "");
    const opened = kind.open?.(holds, text, state) ?? (kind.input === holds && { ...state, text });
    if (opened) return { ...opened, step: undefined };
  }
  throw new Error(
    `No playground opens a file with ${holds === "automaton" ? "an" : "a"} ${holds}.`,
  );
}

/** The state that shows a file, in the kind of playground that its content belongs to. */
export async function stateOfFile(file: File, present: PlaygroundState): Promise<PlaygroundState> {
  const isSaved = SAVED_OPENING.test(await file.slice(0, 100).text());
  // JSON's escapes make a text up to twice as long.
  const text = await textOfFile(file, MOST_BYTES * (isSaved ? 2 : 1));
  if (isSaved) return savedState(text);
  const holds = await files.call((core) => core.holds(text));
  // What is like nothing known goes into the box, where its first wrong line is marked.
  return holds ? stateWith(holds, text, present) : { ...present, text, step: undefined };
}
