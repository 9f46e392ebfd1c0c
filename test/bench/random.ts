/** A seeded source (mulberry32) that is quick enough for a hundred million words. */
export function seededRandom(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return {
    next,
    between: (min, max) => min + next() * (max - min),
    whole: (min, max) => min + Math.floor(next() * (max - min + 1)),
    chance: (probability) => next() < probability,
    pick: (options) => options[Math.floor(next() * options.length)],
    /** Takes `[option, weight]` pairs, and returns a function that draws one. */
    weighted(pairs) {
      let sum = 0;
      const ends = Float64Array.from(pairs, ([, weight]) => (sum += weight));
      const options = pairs.map(([option]) => option);
      return () => {
        const target = next() * sum;
        let [low, high] = [0, ends.length - 1];
        while (low < high) {
          const middle = (low + high) >>> 1;
          if (ends[middle] > target) high = middle;
          else low = middle + 1;
        }
        return options[low];
      };
    },
  };
}
