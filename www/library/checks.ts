// The bindings trust their callers' types, and plain JavaScript has none.

/** Throws unless `value` is a string. */
export function text(value: string, what: string): string {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string.`);
  return value;
}

/** Throws unless `value` is a whole number that crosses to the core unchanged. */
export function natural(value: number, what: string): number {
  if (value === value >>> 0) return value;
  throw new RangeError(`${what} must be a whole number from 0 to 4,294,967,295.`);
}

/** A first row and a number of rows. That may be `Infinity`, which would cross as 0. */
export function rowRange(first: number, count: number): [first: number, count: number] {
  return [natural(first, "The first row"), natural(Math.min(count, 2 ** 31), "A count")];
}

/** Whether a setting is the second of its two values. Throws if it is neither. */
export function isSecond<T>(value: T | undefined, what: string, values: [T, T]): boolean {
  if (value === undefined || values.includes(value)) return value === values[1];
  throw new TypeError(`“${String(value)}” is not a value of ${what}. Use ${values.join(" or ")}.`);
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
  const stranger = Object.keys(options).find((name) => !Object.hasOwn(known, name));
  if (stranger !== undefined) {
    throw new TypeError(
      `There is no option “${stranger}”. The options are ${Object.keys(known).join(", ")}.`,
    );
  }
  return Object.fromEntries(
    Object.entries(options).filter(([, value]) => value !== undefined),
  ) as T;
}
