import { readFileSync } from "node:fs";
import { resolveDataPath } from "../shared/package-paths.ts";
import type { Prior } from "./regression.ts";

/** The initial weights of a class. Each model's priors are keyed by feature name, and must be in feature order. */
export interface Priors {
  wrong: Record<string, Prior>;
  gap: Record<string, Prior>;
  blame: Record<string, Prior>;
}

export const BUILT_IN_PRIORS: Priors = JSON.parse(readFileSync(resolveDataPath("forecast-priors.json"), "utf8"));
