import { readFileSync } from "node:fs";
import { resolveDataPath } from "../../shared/package-paths.ts";
import type { CheckedWorking } from "../working.ts";
import { type AttemptNumbers, computeGapSignals, type KeyedProblem } from "./signals.ts";

/** Values by the name of a signal or the id of a concept. */
export type FeatureMap = Record<string, number>;

export const GAP_WEIGHTS_FILE = "gap-or-slip.json";

/** Above this score, and with a sign in the working itself, a gap is sure enough to go on a student's record. */
export const CONFIDENT_GAP_THRESHOLD = 0.5;
let loaded: FeatureMap | undefined;

function shippedWeights(): FeatureMap {
  loaded ??= JSON.parse(readFileSync(resolveDataPath(GAP_WEIGHTS_FILE), "utf8")) as FeatureMap;
  return loaded;
}

/** The signals, and the problem's central concept: errors in some concepts are nearly all gaps. */
export function extractGapFeatures(problem: KeyedProblem, clues: AttemptNumbers, working: CheckedWorking): FeatureMap {
  const [concept] = problem.concepts ?? [];
  return { ...(concept ? { [concept]: 1 } : {}), ...computeGapSignals(problem, clues, working) };
}

/** The log-odds that a wrong attempt shows a gap rather than a slip. */
export function computeGapScore(features: FeatureMap, weights = shippedWeights()): number {
  return Object.entries(features).reduce((sum, [name, value]) => sum + value * (Number(weights[name]) || 0), 0);
}
