// Keeps the playground's state over a reload. Each tab has its own copy, and a new tab starts
// from the latest. The write is synchronous, except that a large text goes to IndexedDB.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import { isLarge } from "../editor/lines.ts";
import { type PlaygroundState, STATE_VERSION } from "../playground/state.ts";

/** A large text is replaced by its key in IndexedDB. */
type Saved = PlaygroundState & { textKey?: string };

/** Other tabs may still use the texts before the newest. */
const TEXTS_KEPT = 6;

const keyOf = (kind: string): string => `statefold:${kind}`;
let texts: ReturnType<typeof createStore> | undefined;
const textStore = (): ReturnType<typeof createStore> =>
  (texts ??= createStore("statefold", "texts"));

let stored: { text: string; key: Promise<string> } | undefined;
let latest: PlaygroundState | undefined;

async function storeText(text: string): Promise<string> {
  const key = `${Date.now()}-${Math.random()}`;
  await set(key, text, textStore());
  await delMany((await keys(textStore())).slice(0, -TEXTS_KEPT), textStore());
  return key;
}

export async function save(state: PlaygroundState): Promise<void> {
  let saved: Saved = (latest = state);
  if (state.text === stored?.text || isLarge(state.text)) {
    if (state.text !== stored?.text) stored = { text: state.text, key: storeText(state.text) };
    saved = { ...state, text: "", textKey: await stored.key };
    if (state !== latest) return;
  }
  for (const storage of [sessionStorage, localStorage])
    storage.setItem(keyOf(state.kind), JSON.stringify(saved));
}

export async function restore(kind: string): Promise<PlaygroundState | undefined> {
  const json = sessionStorage.getItem(keyOf(kind)) ?? localStorage.getItem(keyOf(kind));
  if (json === null) return undefined;
  const { textKey, ...state } = JSON.parse(json) as Saved;
  if (state.version !== STATE_VERSION) throw new Error("It is from a newer version of statefold.");
  if (textKey === undefined) return state;
  const text = await get<string>(textKey, textStore());
  if (text === undefined) throw new Error("The browser no longer has its text.");
  stored = { text, key: Promise.resolve(textKey) };
  return { ...state, text };
}
