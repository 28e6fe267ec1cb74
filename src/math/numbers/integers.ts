import { MAX_NUMBER_BITS } from "./limits.ts";

const MAX_TRIAL_DIVISOR = 200_000;
const MAX_DIVISOR_COUNT = 10_000;

export const getMagnitude = (value: bigint): bigint => (value < 0n ? -value : value);

/** Returns the bit length of `|value|`, rounded up to a multiple of 4. */
export const estimateBitLength = (value: bigint): number => getMagnitude(value).toString(16).length * 4;

/** Returns the non-negative greatest common divisor. */
export function computeIntegerGcd(first: bigint, second: bigint): bigint {
  let a = getMagnitude(first);
  let b = getMagnitude(second);
  while (b !== 0n) {
    const remainder = a % b;
    a = b;
    b = remainder;
  }
  return a;
}

export const computeIntegerLcm = (a: bigint, b: bigint): bigint =>
  a === 0n ? 0n : getMagnitude((a / computeIntegerGcd(a, b)) * b);

/** Returns the floor of the `index`th root of `value`, by Newton's method. Requires `value` >= 0 and `index` >= 1. */
export function computeFloorRoot(value: bigint, index: number): bigint {
  if (value < 2n) return value;
  const bitLength = estimateBitLength(value);
  if (index >= bitLength) return 1n;
  const degree = BigInt(index);
  let root = 1n << BigInt(Math.ceil(bitLength / index));
  for (;;) {
    const next = ((degree - 1n) * root + value / root ** (degree - 1n)) / degree;
    if (next >= root) return root;
    root = next;
  }
}

/** Returns the real `index`th root of `value` if it is an integer. */
export function findExactRoot(value: bigint, index: number): bigint | undefined {
  if (value < 0n && index % 2 === 0) return undefined;
  const root = computeFloorRoot(getMagnitude(value), index);
  if (root ** BigInt(index) !== getMagnitude(value)) return undefined;
  return value < 0n ? -root : root;
}

export type PrimePower = readonly [prime: bigint, exponent: number];

/**
 * Returns the prime factorisation of `|value|` in ascending order: 12 gives [2, 2], [3, 1]. Returns undefined for 0, and
 * where bounded trial division does not finish. It always finishes up to 4 × 10¹⁰.
 */
export function factorizeInteger(value: bigint): PrimePower[] | undefined {
  if (value === 0n) return undefined;
  const powers: PrimePower[] = [];
  let quotient = getMagnitude(value);
  let approximation = Number(quotient);
  for (let divisor = 2; divisor * divisor <= approximation; divisor += divisor === 2 ? 1 : 2) {
    const isSafe = approximation <= Number.MAX_SAFE_INTEGER;
    if (divisor > (isSafe ? MAX_TRIAL_DIVISOR : 1000)) return undefined;
    if (isSafe && approximation % divisor !== 0) continue;
    const prime = BigInt(divisor);
    let exponent = 0;
    for (; quotient % prime === 0n; quotient /= prime) exponent++;
    if (exponent > 0) powers.push([prime, exponent]);
    approximation = Number(quotient);
  }
  return quotient > 1n ? [...powers, [quotient, 1]] : powers;
}

/** Returns undefined where `factorizeInteger` does not finish. */
export function isPrimeInteger(value: bigint): boolean | undefined {
  if (value < 2n) return false;
  const powers = factorizeInteger(value);
  return powers && powers[0]?.[0] === value;
}

/** Returns the positive divisors of `value` in ascending order, or undefined if they cannot be listed within limits. */
export function listDivisors(value: bigint): bigint[] | undefined {
  const powers = factorizeInteger(value);
  if (!powers || powers.reduce((count, [, exponent]) => count * (exponent + 1), 1) > MAX_DIVISOR_COUNT)
    return undefined;
  let divisors = [1n];
  for (const [prime, exponent] of powers) {
    divisors = divisors.flatMap((divisor) =>
      Array.from({ length: exponent + 1 }, (_, i) => divisor * prime ** BigInt(i)),
    );
  }
  return divisors.sort((a, b) => (a < b ? -1 : 1));
}

/** Writes the positive `value` as outside^index × inside, with the least `inside`: 72 gives 6 and 2. */
export function extractPerfectPower(value: bigint, index = 2): { outside: bigint; inside: bigint } | undefined {
  const powers = factorizeInteger(value);
  if (!powers) return undefined;
  const outside = powers.reduce((product, [prime, count]) => product * prime ** BigInt(Math.floor(count / index)), 1n);
  return { outside, inside: value / outside ** BigInt(index) };
}

/** Returns nPr, or undefined for a negative argument or a result of more than `MAX_NUMBER_BITS`. */
export function computePermutations(n: bigint, r: bigint): bigint | undefined {
  if (n < 0n || r < 0n) return undefined;
  if (r > n) return 0n;
  if (Number(r) * estimateBitLength(n) > MAX_NUMBER_BITS) return undefined;
  let product = 1n;
  for (let i = 0n; i < r; i++) product *= n - i;
  return product;
}

export const computeFactorial = (n: bigint): bigint | undefined => computePermutations(n, n);

/** Returns nCr, with the limits of `computePermutations`. */
export function computeCombinations(n: bigint, r: bigint): bigint | undefined {
  const smallerCount = r <= n && n - r < r ? n - r : r;
  const permutations = computePermutations(n, smallerCount);
  const orderings = permutations && computeFactorial(smallerCount);
  return permutations && orderings ? permutations / orderings : permutations;
}
