/**
 * Runs one job at a time, and of those that arrive meanwhile only the newest. A job can ask
 * whether a newer one is waiting. Each call resolves once no job is left.
 */
export function latestOnly<Args extends unknown[]>(
  job: (outdated: () => boolean, ...args: Args) => Promise<void>,
): (...args: Args) => Promise<void> {
  let waiting: Args | undefined;
  let running: Promise<void> | undefined;
  const outdated = (): boolean => waiting !== undefined;
  const drain = async (): Promise<void> => {
    while (waiting) {
      const args = waiting;
      waiting = undefined;
      try {
        await job(outdated, ...args);
      } catch (error) {
        if (outdated()) continue;
        running = undefined;
        throw error;
      }
    }
    running = undefined;
  };
  return (...args) => {
    waiting = args;
    return (running ??= drain());
  };
}
