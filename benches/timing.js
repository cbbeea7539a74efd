// Clocks for the benchmarks. All times are in milliseconds.

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** To three digits. */
export const rounded = (number) => Number(number.toPrecision(3));

/** The value of some work, and its time by the clock. */
export function timed(work) {
  const start = performance.now();
  const value = work();
  return [value, performance.now() - start];
}

/** The value of some work, and its processor time, which other programs disturb less. */
export function cpuTimed(work) {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return [value, (user + system) / 1000];
}

/** The least processor time of some runs. */
export function leastCpu(work, runs = 3) {
  return rounded(Math.min(...Array.from({ length: runs }, () => cpuTimed(work)[1])));
}

/** Linear work grows tenfold and quadratic work a hundredfold. The rest is for caches. */
const MOST_GROWTH = 40;
/** Shorter times are mostly noise. */
const LEAST_MS = 3;

/** Fails the benchmark if a row grows too much between two columns, a factor of ten apart. */
export function checkGrowth(table, columns) {
  for (const [name, times] of Object.entries(table)) {
    const [smaller, larger] = columns.map((column) => times[column]);
    if (larger > MOST_GROWTH * Math.max(smaller, LEAST_MS)) {
      console.error(`${name} grows from ${smaller} ms to ${larger} ms.`);
      process.exitCode = 1;
    }
  }
}
