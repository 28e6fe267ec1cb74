import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The package's root directory, whether this module runs from src/ or from dist/. */
export const packageRoot = dirname(createRequire(import.meta.url).resolve("#package"));

/** Resolves `segments` against the package's data/ directory. */
export const resolveDataPath = (...segments: string[]): string => join(packageRoot, "data", ...segments);
