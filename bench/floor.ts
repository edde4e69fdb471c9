/**
 * The yardstick: nanoseconds to draw one two-dice roll from an inline SFC32 and do nothing with it. Targets in "floor
 * rolls" are ratios to this, so that they hold on any machine.
 */
export function floorNanoseconds(runs = 15, rolls = 20_000_000): number {
  const words = Int32Array.of(1, 2, 3, 4);
  let least = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    spin(words, rolls);
    least = Math.min(least, performance.now() - start);
  }
  return (least * 1e6) / rolls;
}

function spin(words: Int32Array, rolls: number): number {
  let sink = 0;
  for (let roll = 0; roll < rolls; roll++) {
    const second = words[1];
    const third = words[2];
    const out = (words[0] + second + words[3]++) | 0;
    words[0] = second ^ (second >>> 9);
    words[1] = third + (third << 3);
    words[2] = ((third << 21) | (third >>> 11)) + out;
    sink ^= ((out >>> 8) * 36) >>> 24;
  }
  return sink;
}
