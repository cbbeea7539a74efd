// Seeded samples for the benchmarks.

/** Mulberry32. Returns a function that draws an integer below its argument. */
export function random(seed) {
  return (bound) => {
    let t = (seed = (seed + 0x6d2b79f5) | 0);
    t = Math.imul(t ^ (t >>> 15), t | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return Math.floor((((t ^ (t >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
}

export const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

/** Distinct binary words, uniform over all those up to `longest`, labelled by `accepts`. */
function uniformSample(count, longest, draw, accepts) {
  const numbers = new Set();
  while (numbers.size < count) numbers.add(1 + draw(2 ** (longest + 1) - 1));
  const rows = [...numbers].map((number) => {
    const word = [...number.toString(2).slice(1)];
    return [Number(accepts(word)), word.length, ...word].join(" ");
  });
  return `${count} 2\n${rows.join("\n")}\n`;
}

/** The Abbadingo protocol: a random target of which about `states` are reachable. */
export function abbadingo(states, count, seed = 1) {
  const draw = random(seed);
  const size = (states * 5) / 4;
  const target = Array.from({ length: size }, () => ({
    0: draw(size),
    1: draw(size),
    accepts: draw(2) === 1,
  }));
  const accepts = (word) =>
    word.reduce((state, symbol) => target[state[symbol]], target[0]).accepts;
  return uniformSample(count, 2 * Math.log2(states) + 3, draw, accepts);
}

/** L4, no three 0s in a row. Most of its prefix tree leads to no positive word. */
export function l4(count, seed = 1) {
  return uniformSample(count, 21, random(seed), (word) => !word.join("").includes("000"));
}

/** 10,000 pairs of a transducer, spread evenly over those drawn whose inputs are long enough. */
export function sparsePairs(target, seed, [shortest, longest]) {
  const drawn = target.randomSample({ seed, count: 50_000, longest }).rows();
  const rows = drawn.filter(({ input }) => input.length >= shortest);
  return Array.from({ length: 10_000 }, (_, at) => rows[Math.floor((at * rows.length) / 1e4)]);
}
