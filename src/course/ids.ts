// Ids are stored in databases and in posted buttons, so an id in data/ never changes. Users and models see names only.

/** A slug such as `area-calculation`, or a custom id. */
export type ConceptId = string;
/** A slug such as `area-not-halved`, or a custom id. */
export type MisconceptionId = string;
/** A `ConceptId`, `category:<slug>` or `theme:<slug>`. */
export type TopicId = string;

const CUSTOM_ID_PREFIX = "custom:";

/** Returns the id of a concept or misconception that is not in the course. */
export const createCustomId = (name: string): ConceptId => `${CUSTOM_ID_PREFIX}${name}`;

/** The inverse of `createCustomId`. Returns any other `id` unchanged, such as that of a concept removed from data/. */
export const getCustomName = (id: ConceptId): string =>
  id.startsWith(CUSTOM_ID_PREFIX) ? id.slice(CUSTOM_ID_PREFIX.length) : id;
