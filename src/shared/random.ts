import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Returns a uniform random number in [0, 1). */
export type Random = () => number;

export function createSeededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Adjacent seeds produce correlated initial outputs, so discard the first 8.
  for (let i = 0; i < 8; i++) generator.next();
  return () => uniformFloat32(generator);
}

export function pickRandom<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error("pickRandom: expected items.length > 0, got 0");
  return item;
}

export function shuffleItems<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, sortKey: random() }))
    .sort((a, b) => a.sortKey - b.sortKey)
    .map(({ item }) => item);
}

export const generateSeed = (random: Random): number => Math.floor(random() * 2 ** 31);

export const MAX_SEED = 2 ** 32 - 1;
