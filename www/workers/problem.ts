/** An error as data, since only the message of an `Error` crosses from a worker. */
export interface Problem {
  message: string;
  /** The lines of the input that it is about. */
  lines: number[];
}

export type Attempt<T> =
  { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

export function problemOf(error: unknown): Problem {
  const { message = String(error), lines = [] } = error as Partial<Problem>;
  return { message, lines };
}

/** Runs work on a visitor's input, which may well be wrong. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { problem: problemOf(error) };
  }
}

/** Makes a lost worker a problem like any other. */
export const orProblem = <T>(work: Promise<Attempt<T>>): Promise<Attempt<T>> =>
  work.catch((error: unknown) => ({ problem: problemOf(error) }));
