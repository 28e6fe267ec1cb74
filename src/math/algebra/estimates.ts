/** A floating-point value with a bound on its accumulated rounding error. `value` is NaN where it is undefined. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
}

export const UNDEFINED_ESTIMATE: Estimate = { value: Number.NaN, error: 0 };

/** Adds the rounding error of one operation to `propagatedError`. */
export const createEstimate = (value: number, propagatedError = 0): Estimate => ({
  value,
  error: propagatedError === 0 && Number.isSafeInteger(value) ? 0 : propagatedError + Math.abs(value) * Number.EPSILON,
});

export const canBeZero = ({ value, error }: Estimate): boolean => Math.abs(value) <= error && Number.isFinite(value);

/** Returns the integer that `estimate` may equal, if there is exactly one. */
export function findNearInteger({ value, error }: Estimate): number | undefined {
  return Math.abs(value - Math.round(value)) <= error && error < 0.25 ? Math.round(value) : undefined;
}

export const negateEstimate = ({ value, error }: Estimate): Estimate => ({ value: 0 - value, error });
export const addEstimates = (a: Estimate, b: Estimate): Estimate =>
  createEstimate(a.value + b.value, a.error + b.error);

export const multiplyEstimates = (a: Estimate, b: Estimate): Estimate =>
  createEstimate(a.value * b.value, Math.abs(a.value) * b.error + Math.abs(b.value) * a.error + a.error * b.error);

export function divideEstimates(a: Estimate, b: Estimate): Estimate {
  if (canBeZero(b)) return UNDEFINED_ESTIMATE;
  const value = a.value / b.value;
  return createEstimate(value, (a.error + Math.abs(value) * b.error) / (Math.abs(b.value) - b.error));
}

/** Applies `apply`, and bounds the error by applying it at both ends of the range of `argument`. */
export function applyToEstimate(apply: (value: number) => number, { value, error }: Estimate): Estimate {
  const [lower, upper] = error === 0 ? [Number.NaN, Number.NaN] : [apply(value - error), apply(value + error)];
  let result = apply(value);
  // An argument that rounding has put just outside the domain, as in arccos(1 + ε), is moved inside.
  if (Number.isNaN(result) && error < 1e-9) result = Number.isNaN(lower) ? upper : lower;
  const spread = Math.max(Math.abs(lower - result) || 0, Math.abs(upper - result) || 0);
  const isAtBoundary = Number.isNaN(lower) !== Number.isNaN(upper);
  return {
    value: result,
    error: (isAtBoundary ? spread + 2 * Math.sqrt(error) : spread) + 2 * Math.abs(result) * Number.EPSILON,
  };
}

/** Returns the real power. A negative base needs an exponent that is a fraction with an odd denominator below 100. */
export function raiseEstimate(base: Estimate, exponent: Estimate): Estimate {
  if (canBeZero(base))
    return exponent.value > exponent.error
      ? { value: 0, error: (2 * base.error) ** exponent.value }
      : UNDEFINED_ESTIMATE;
  let sign = 1;
  if (base.value < 0) {
    let numerator: number | undefined;
    for (let denominator = 1; denominator < 100 && numerator === undefined; denominator += 2) {
      numerator = findNearInteger(multiplyEstimates(exponent, { value: denominator, error: 0 }));
    }
    if (numerator === undefined) return UNDEFINED_ESTIMATE;
    sign = numerator % 2 === 0 ? 1 : -1;
  }
  const magnitude = Math.abs(base.value);
  const value = Number.isNaN(magnitude) ? magnitude : magnitude ** exponent.value;
  const relativeError =
    (Math.abs(exponent.value) * base.error) / (magnitude - base.error) + Math.abs(Math.log(magnitude)) * exponent.error;
  // Underflow loses all relative precision.
  if (value < 1e-300) return { value: sign * value, error: 1e-300 };
  const isExact = relativeError === 0 && Number.isInteger(exponent.value);
  return createEstimate(sign * value, value * (Math.expm1(relativeError) + (isExact ? 0 : Number.EPSILON)));
}
