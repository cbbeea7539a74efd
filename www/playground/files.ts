// Files on their way in and out.
import type { FileKind } from "../library/index.ts";
import { checkedState } from "../sharing/checking.ts";
import { blank } from "../sharing/settings.ts";
import { Session } from "../workers/core.ts";
import { loadKind } from "./kinds.ts";
import type { PlaygroundState } from "./state.ts";

/** The core's limit, checked here so that a huge file is never read. */
const MOST_BYTES = 50 * 1024 * 1024;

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

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser needs the address until it has begun to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveState(state: PlaygroundState): void {
  download(`${state.kind}.statefold.json`, `${JSON.stringify({ ...SAVED, state }, null, 2)}\n`);
}

/** UTF-8, or the UTF-16 that spreadsheets call Unicode text. Other encodings can only be guessed. */
function decoded(bytes: Uint8Array): string {
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  const encoding = marks[bytes.subarray(0, 2).join()];
  if (!encoding && bytes.subarray(0, 1024).includes(0))
    throw new Error("It is not a text file. Save a spreadsheet as CSV.");
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("Its text is not in UTF-8. Save it again as UTF-8, or as “CSV UTF-8”.");
  }
}

/** Rejects with a sentence about “it” if the file is too large or not text. */
export async function textOfFile(file: File, mostBytes = MOST_BYTES): Promise<string> {
  if (file.size > mostBytes) throw new Error("It is larger than the limit of 50 MB.");
  return decoded(new Uint8Array(await file.arrayBuffer()));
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
