import { memoizeByText } from "../shared/memoize.ts";
import { findMatchedSolution } from "../solver/solve-question.ts";

/** One problem is tagged, keyed, searched for traps and diagnosed, and each needs its solution. */
export const findCachedSolution = memoizeByText((question) => findMatchedSolution(question), {
  maxEntries: 500,
  maxTextLength: 800,
});
