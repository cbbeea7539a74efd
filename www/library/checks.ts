// The bindings trust their callers' types, and plain JavaScript has none.

/** Throws unless `value` is a string. */
export function text(value: string, what: string): string {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string.`);
  return value;
}

/** The bytes behind a sample or a machine. Throws if `value` is something else. */
export function bytesOf<T extends { bytes: Uint8Array }>(
  value: T,
  kind: new (bytes: Uint8Array) => T,
  expected: string,
): Uint8Array {
  if (!(value instanceof kind)) throw new TypeError(`Expected ${expected}.`);
  return value.bytes;
}

/** Throws if `options` has a name that is not `known`, which would otherwise be ignored. */
export function knownOptions<T extends object>(options: T, known: Record<keyof T, true>): T {
  const stranger = Object.keys(options).find((name) => !(name in known));
  if (stranger !== undefined) {
    throw new TypeError(
      `There is no option “${stranger}”. The options are ${Object.keys(known).join(", ")}.`,
    );
  }
  return Object.fromEntries(
    Object.entries(options).filter(([, value]) => value !== undefined),
  ) as T;
}
