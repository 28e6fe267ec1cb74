// Adapts the exact integer functions of math/numbers to template values, which are JavaScript numbers.

import {
  computeCombinations,
  computeIntegerGcd,
  computeIntegerLcm,
  computePermutations,
  factorizeInteger,
  listDivisors,
} from "../../math/numbers/integers.ts";
import { UserError } from "../../shared/user-error.ts";

/** Largest integer for which trial division is fast enough. */
const MAX_FACTORIZABLE = 1e10;

function assertFactorizable(n: number): void {
  if (n < 1 || n > MAX_FACTORIZABLE) throw new UserError(`only numbers from 1 to 10¹⁰ can be factorised, not ${n}`);
}

/** Returns each prime factor of `n` with its exponent: 12 gives [2, 2], [3, 1]. */
export function listPrimePowers(n: number): [prime: number, power: number][] {
  assertFactorizable(n);
  return (factorizeInteger(BigInt(n)) ?? []).map(([prime, power]) => [Number(prime), power]);
}

export const computeGcd = (a: number, b: number): number => Number(computeIntegerGcd(BigInt(a), BigInt(b)));
export const computeLcm = (a: number, b: number): number => Number(computeIntegerLcm(BigInt(a), BigInt(b)));

/** Returns the prime factors of `n` in ascending order, with multiplicity: 12 gives [2, 2, 3]. */
export const listPrimeFactors = (n: number): number[] =>
  listPrimePowers(n).flatMap(([prime, power]) => Array(power).fill(prime));

export function listFactors(n: number): number[] {
  assertFactorizable(n);
  return (listDivisors(BigInt(n)) ?? []).map(Number);
}

export const isPrime = (n: number): boolean => Number.isInteger(n) && n > 1 && listPrimeFactors(n).length === 1;

export function findNextPrime(lowerBound: number): number {
  let candidate = Math.max(2, lowerBound + 1);
  while (!isPrime(candidate)) candidate++;
  return candidate;
}

/** Returns nPr, the number of ordered selections of `r` items from `n`. */
export function countPermutations(n: number, r: number): number {
  if (n < 0 || r < 0) throw new UserError("cannot arrange a negative number of things");
  return Number(computePermutations(BigInt(n), BigInt(r)) ?? Infinity);
}

export function countCombinations(n: number, r: number): number {
  if (r < 0 || r > n) return 0;
  return Number(computeCombinations(BigInt(n), BigInt(r)) ?? Infinity);
}

export function computePowerMod(base: number, power: number, modulus: number): number {
  if (power < 0 || modulus < 1) throw new UserError("powerMod needs a power of 0 or more and a positive divisor");
  const divisor = BigInt(modulus);
  let result = 1n;
  for (const bit of power.toString(2)) result = (result * result * (bit === "1" ? BigInt(base) : 1n)) % divisor;
  return Number((result + divisor) % divisor);
}
