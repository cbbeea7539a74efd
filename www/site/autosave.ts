// Keeps the playground's state over a reload. Each tab has its own copy, and a new tab starts
// from the latest. The write is synchronous, except that a large text goes to IndexedDB.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import { isLarge } from "../editor/lines.ts";
import { checkedState } from "../playground/checking.ts";
import type { PlaygroundState } from "../playground/state.ts";

/** A large text is replaced by its key in IndexedDB. */
type Saved = PlaygroundState & { textKey?: string };

/** Other tabs may still use the texts before the newest. */
const TEXTS_KEPT = 6;

/** Where a state is kept. Only the visitor's own work outlasts the tab. */
export interface Place {
  key: string;
  lasting: boolean;
}

export const ownPlace = (kind: string): Place => ({ key: `statefold:${kind}`, lasting: true });
export const visitPlace = (id: string): Place => ({ key: `statefold:visit:${id}`, lasting: false });

const storagesOf = ({ lasting }: Place): Storage[] =>
  lasting ? [sessionStorage, localStorage] : [sessionStorage];

let texts: ReturnType<typeof createStore> | undefined;
const textStore = (): ReturnType<typeof createStore> =>
  (texts ??= createStore("statefold", "texts"));

let stored: { text: string; key: Promise<string> } | undefined;
let latest: PlaygroundState | undefined;

async function storeText(text: string): Promise<string> {
  const key = `${Date.now()}-${Math.random()}`;
  await set(key, text, textStore());
  const lasting = (Object.values(localStorage) as string[]).filter((json) =>
    json.includes("textKey"),
  );
  const old = (await keys<string>(textStore())).slice(0, -TEXTS_KEPT);
  await delMany(
    old.filter((key) => !lasting.some((json) => json.includes(key))),
    textStore(),
  );
  return key;
}

export async function save(state: PlaygroundState, place: Place): Promise<void> {
  let saved: Saved = (latest = state);
  if (state.text === stored?.text || isLarge(state.text)) {
    if (state.text !== stored?.text) stored = { text: state.text, key: storeText(state.text) };
    saved = { ...state, text: "", textKey: await stored.key };
    if (state !== latest) return;
  }
  for (const storage of storagesOf(place)) storage.setItem(place.key, JSON.stringify(saved));
}

export async function restore(place: Place): Promise<PlaygroundState | undefined> {
  const json = storagesOf(place)
    .map((storage) => storage.getItem(place.key))
    .find(Boolean);
  if (!json) return undefined;
  const { textKey, ...state } = JSON.parse(json) as Saved;
  if (textKey === undefined) return checkedState(state);
  const text = await get<string>(textKey, textStore());
  if (text === undefined) throw new Error("The browser no longer has its text.");
  stored = { text, key: Promise.resolve(textKey) };
  return checkedState({ ...state, text });
}
