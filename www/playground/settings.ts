// Between a state and the plain strings of attributes and link parameters.
import type { AnyState, StepReference } from "../embed/api.ts";
import type { Position } from "../library/index.ts";
import { checkedState, isRecord } from "./checking.ts";
import { type Kind, loadKind } from "./kinds.ts";
import { SETTING_NAMES, type SettingName } from "./setting-names.ts";
import type { PlaygroundState } from "./state.ts";

/** One part of a state, as a string. Writing no string brings back the default. */
export interface Setting {
  read(state: AnyState): string | undefined;
  write(state: AnyState, value: string | undefined): AnyState;
}

/** Between a value and its string. */
export interface Codec {
  parse(text: string): unknown;
  print(value: unknown): string;
}

const TEXT: Codec = { parse: (text) => text, print: String };

export const FLAG: Codec = { parse: (text) => !/^(false|no|0)$/i.test(text), print: String };

/** A field of the state. */
export function field(name: string, codec = TEXT): Setting {
  return {
    read: (state) => (state[name] === undefined ? undefined : codec.print(state[name])),
    write: (state, value) => ({
      ...state,
      [name]: value === undefined ? undefined : codec.parse(value),
    }),
  };
}

/** Takes only one of a few values. */
export function oneOf(name: string, values: readonly string[]): Codec {
  const parse = (text: string): string => {
    if (values.includes(text)) return text;
    throw new Error(`There is no ${name} “${text}”. Use one of ${values.join(", ")}.`);
  };
  return { parse, print: String };
}

/** A field that has one of a few values. */
export function choice(name: string, values: readonly string[]): Setting {
  return field(name, oneOf(name, values));
}

/** A field of the state's `options`. */
export function option(name: string, codec = TEXT): Setting {
  const inner = field(name, codec);
  return {
    read: (state) => inner.read(state.options as AnyState),
    write: (state, value) => ({ ...state, options: inner.write(state.options as AnyState, value) }),
  };
}

/** The position that a reference stands for; none for the end. A string may be `3` or `3.1`. */
export function positionOf(step: StepReference | (string & {})): Position | undefined {
  if (typeof step === "object") return step;
  if (step === "end") return undefined;
  const [, scene, beat = 0] = /^(\d{1,15})(?:\.(\d{1,9}))?$/.exec(String(step)) ?? [];
  if (scene !== undefined) return { scene: Number(scene), beat: Number(beat) };
  if (step === "start") return { scene: 0, beat: 0 };
  throw new Error(`“${step}” is not a step. Use start, end, a number such as 3, or 3.1.`);
}

const STEP = field("step", {
  parse: positionOf,
  print: (step) => `${(step as Position).scene}.${(step as Position).beat}`,
});

function withJson(state: AnyState, json = "{}"): AnyState {
  let fields: unknown;
  try {
    fields = JSON.parse(json);
  } catch {
    fields = undefined;
  }
  if (!isRecord(fields)) throw new Error("“settings” must be a JSON object.");
  const options = isRecord(fields.options) && { ...(state.options as object), ...fields.options };
  return { ...state, ...fields, ...(options && { options }), kind: state.kind };
}

/** The state with one setting changed. */
export function withSetting(
  kind: Kind,
  state: AnyState,
  name: SettingName,
  value: string | undefined,
): AnyState {
  if (name === "settings") return withJson(state, value);
  const setting = name === "step" ? STEP : kind.settings?.[name];
  if (!setting) throw new Error(`The ${state.kind} playground has no setting “${name}”.`);
  return setting.write(state, value);
}

/** The state for a text, with the usual settings. With no text, it is the opening example. */
export function blank({ opening, empty = opening }: Kind, text: string | undefined): AnyState {
  return text === undefined ? { ...opening } : { ...empty, text };
}

/** The state that some settings describe. With no text, they apply to the opening example. */
export async function stateFrom(
  text: string | undefined,
  settingOf: (name: SettingName) => string | null | undefined,
): Promise<PlaygroundState> {
  const kind = await loadKind(settingOf("kind") ?? "automata");
  let state = blank(kind, text);
  for (const name of SETTING_NAMES.filter((name) => name !== "kind")) {
    const value = settingOf(name);
    if (typeof value === "string") state = withSetting(kind, state, name, value);
  }
  return checkedState(state);
}

/** The settings from which, with `text`, `stateFrom` gives this state. */
export function settingsOf(
  kind: Kind,
  state: AnyState,
  text: string | undefined,
): [SettingName, string][] {
  const named = Object.entries({ ...kind.settings, step: STEP }) as [SettingName, Setting][];
  const found: [SettingName, string][] = state.kind === "automata" ? [] : [["kind", state.kind]];
  let rebuilt = blank(kind, text);
  for (const [name, setting] of named) {
    const value = setting.read(state);
    if (value === undefined || value === setting.read(rebuilt)) continue;
    found.push([name, value]);
    rebuilt = setting.write(rebuilt, value);
  }
  const sorted = (value: unknown): string =>
    JSON.stringify(isRecord(value) ? Object.entries(value).sort() : value);
  const rest = Object.entries(state).filter(
    ([key, value]) => sorted(value) !== sorted(rebuilt[key]),
  );
  return rest.length > 0
    ? [...found, ["settings", JSON.stringify(Object.fromEntries(rest))]]
    : found;
}
