// Finds the concept that a student's note names.

import type { Course } from "../../course/course.ts";
import type { ConceptId } from "../../course/ids.ts";

/** Returns the words of `text` in lower case, with a space on both sides of each and no plural s. */
function normalizeWords(text: string): string {
  // The ! after a single letter is a factorial, which distinguishes "n!" from "n".
  const words = text.toLowerCase().match(/\b\p{L}!|[\p{L}\p{N}]+/gu) ?? [];
  return ` ${words.map((word) => word.replace(/(?<=.{3})s$/, "")).join(" ")} `;
}

/** Returns the first of `concepts` whose name, everyday name or alias occurs in `note` as whole words. */
export function findNamedConcept(course: Course, concepts: readonly ConceptId[], note: string): ConceptId | undefined {
  const noteWords = normalizeWords(note);
  return concepts.find((id) =>
    [course.getName(id), course.getEverydayName(id), ...(course.findConcept(id)?.aliases ?? [])].some((name) =>
      noteWords.includes(normalizeWords(name)),
    ),
  );
}
