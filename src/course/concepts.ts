import type { ConceptId, TopicId } from "./ids.ts";

export interface Category {
  readonly id: TopicId;
  readonly name: string;
  readonly everyday?: string;
}

/** A subject that teachers search for by name and that is not a concept, such as fractions. */
export interface Theme {
  readonly id: TopicId;
  readonly name: string;
  readonly aliases: readonly string[];
}

export interface Concept {
  readonly id: ConceptId;
  /** From 1, as in the ConceptKT paper for its own concepts. The tagger's weights are indexed by it. */
  readonly number: number;
  readonly name: string;
  readonly category: TopicId;
  /** The informal name used in schools. */
  readonly everyday: string;
  readonly aliases: readonly string[];
  readonly prerequisites: readonly ConceptId[];
}

/**
 * Lowercases `name` and strips everything but letters and digits, so that matching ignores case, spacing and
 * punctuation.
 */
export const normalizeName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

/**
 * Appends the informal name to `name`, unless `name` contains its first 4 normalized characters: "Local Value (place
 * value)".
 */
export function formatLabel(name: string, everyday: string | undefined): string {
  if (!everyday || normalizeName(name).includes(normalizeName(everyday).slice(0, 4))) return name;
  return `${name} (${everyday.replace(/^\p{Lu}/u, (letter) => letter.toLowerCase())})`;
}

/** The ConceptKT paper's concepts are those numbered up to this. */
export const PAPER_CONCEPT_COUNT = 55;
