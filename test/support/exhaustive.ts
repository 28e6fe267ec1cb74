/** Set by TEST_EXHAUSTIVE. If false, the slow randomized tests run a small sample from the same seeds. */
export const IS_EXHAUSTIVE = Boolean(process.env.TEST_EXHAUSTIVE);
