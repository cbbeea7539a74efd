// A state from outside may be damaged or hostile. Its kind's own fields are not listed here: the
// core checks their values, and the playground catches a view that cannot show them.
import { loadKind } from "./kinds.ts";
import { type PlaygroundState, STATE_VERSION } from "./state.ts";

const DEEPEST = 16;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isShallow(value: unknown, depth = DEEPEST): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

export function isPosition(value: unknown): boolean {
  const isCount = (count: unknown, most: number): boolean =>
    Number.isInteger(count) && 0 <= (count as number) && (count as number) <= most;
  return (
    isRecord(value) &&
    isCount(value.scene, Number.MAX_SAFE_INTEGER) &&
    isCount(value.beat, 2 ** 32 - 1)
  );
}

const typeOf = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

/** The value as a state. A field that every state of its kind has gets its default if missing. */
export async function checkedState(value: unknown): Promise<PlaygroundState> {
  if (!isRecord(value) || !isShallow(value) || typeof value.version !== "number")
    throw new Error("It does not hold a playground’s state.");
  if (value.version !== STATE_VERSION) throw new Error("It is from another version of statefold.");
  const { kind = "automata" } = value;
  const { opening, empty = opening } = await loadKind(
    typeof kind === "string" ? kind : typeOf(kind),
  );
  const state = { ...value };
  for (const [name, usual] of Object.entries(empty) as [string, unknown][]) {
    if (state[name] === undefined) state[name] = usual;
    else if (usual !== undefined && typeOf(state[name]) !== typeOf(usual))
      throw new Error(`Its “${name}” is not of the type ${typeOf(usual)}.`);
  }
  if (state.step !== undefined && !isPosition(state.step))
    throw new Error("Its “step” is not a position in a run.");
  return state as unknown as PlaygroundState;
}
