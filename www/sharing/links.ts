// A link holds a whole state in its fragment, which no server sees: JSON, deflated, in base64url.
import { checkedState } from "../playground/checking.ts";
import { SETTING_NAMES } from "../playground/setting-names.ts";
import { stateFrom } from "../playground/settings.ts";
import type { PlaygroundState } from "../playground/state.ts";
import { pageOf, SITE } from "./site.ts";

/** Mail programs and course platforms cut longer links. */
const LONGEST_LINK = 32_000;
const MOST_UNPACKED_BYTES = 2_000_000;

export class TooLarge extends Error {
  constructor(what = "a link") {
    super(`This is too large for ${what}. Save it as a file instead.`);
  }
}

/** The zlib form has a checksum, so damage never passes for another state. */
const COMPRESSION = "deflate";

/** The fragment that holds a state, without its `#`. */
export async function fragmentOf(state: PlaygroundState): Promise<string> {
  if (state.text.length > MOST_UNPACKED_BYTES) throw new TooLarge();
  const json = new Blob([JSON.stringify(state)]);
  const packed = json.stream().pipeThrough(new CompressionStream(COMPRESSION));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if (json.size > MOST_UNPACKED_BYTES || (bytes.length * 4) / 3 > LONGEST_LINK)
    throw new TooLarge();
  const base64 = btoa(String.fromCharCode(...bytes));
  return `state=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The address that opens a state in the full playground. Rejects with `TooLarge`. */
export async function linkTo(state: PlaygroundState, site = SITE): Promise<string> {
  return `${new URL(pageOf(state.kind), site).href}#${await fragmentOf(state)}`;
}

/** The text, or none if it is longer than the limit. */
async function inflated(packed: string): Promise<string | undefined> {
  const base64 = packed.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream(COMPRESSION))
    .getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= MOST_UNPACKED_BYTES;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

async function unpacked(packed: string): Promise<unknown> {
  if (packed.length > LONGEST_LINK)
    throw new Error("It is longer than the limit of 32,000 characters.");
  try {
    const json = await inflated(packed);
    if (json !== undefined) return JSON.parse(json);
  } catch {
    throw new Error("It is damaged: perhaps only a part of it was copied.");
  }
  throw new Error("It unpacks to more than the limit of 2 MB.");
}

/** An address's parameters, from its query and its fragment. */
export function parametersOf({ search, hash }: URL | Location): URLSearchParams {
  return new URLSearchParams(`${hash.slice(1)}&${search.slice(1)}`);
}

export function describesState(parameters: URLSearchParams): boolean {
  return ["state", "text", ...SETTING_NAMES].some((name) => parameters.has(name));
}

/** The state that a link's parameters describe, on a page of this kind. */
export async function stateOfLink(
  parameters: URLSearchParams,
  kind: string,
): Promise<PlaygroundState> {
  const packed = parameters.get("state");
  if (packed !== null) return checkedState(await unpacked(packed));
  return stateFrom(
    parameters.get("text") ?? undefined,
    (name) => parameters.get(name) ?? (name === "kind" ? kind : undefined),
  );
}
