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
