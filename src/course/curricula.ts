/** Decides spelling, vocabulary, currency and units. */
export type Locale = "uk" | "us";

/** A selection of skills. Each skill's guide names the curricula that it is in. */
export interface Curriculum {
  readonly id: string;
  readonly name: string;
  readonly locale: Locale;
  /** Harder templates are above its level. */
  readonly maxDifficulty: number;
}

/** The curriculum of every skill that rolls up to one of the paper's concepts. */
export const PAPER_CURRICULUM_ID = "conceptkt";

/** One statement of a national framework. */
export interface Standard {
  readonly code: string;
  readonly framework: "common-core" | "gcse";
  readonly summary: string;
  /** Set if no typed or chosen answer can assess it, as for a construction with compasses. */
  readonly isPractical?: boolean;
}
