// Finds the columns that identify a student, and gives each student one name.

import { isNoResponse } from "./scores.ts";
import type { ReadingNotes, StudentIdentity } from "./types.ts";
import { isEmailHeading, isFirstNameHeading, isFullNameHeading, isIdHeading, isSurnameHeading } from "./vocabulary.ts";

export interface IdentityColumns {
  /** Alternatives in order of preference. Each lists the columns that form a name. */
  names: number[][];
  ids: number[];
}

const listMatchingColumns = (headings: string[], matches: (heading: string) => boolean) =>
  headings.flatMap((heading, column) => (matches(heading) ? column : []));

export function findIdentityColumns(headings: string[]): IdentityColumns {
  const fullNames = listMatchingColumns(headings, isFullNameHeading);
  const [firstName, surname] = [headings.findIndex(isFirstNameHeading), headings.findIndex(isSurnameHeading)];
  // "Name" is the first name beside "Surname", and "Nom" is the surname beside "Prénom".
  const [otherPart = -1] = fullNames.filter((column) => Math.abs(column - Math.max(firstName, surname)) === 1);
  const parts =
    firstName < 0 && surname < 0 ? [] : [firstName, surname].map((column) => (column < 0 ? otherPart : column));
  const partColumns = parts.filter((column) => column >= 0);
  const names = [partColumns, ...fullNames.filter((column) => !partColumns.includes(column)).map((column) => [column])];
  return {
    names: names.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length),
    ids: [...listMatchingColumns(headings, isEmailHeading), ...listMatchingColumns(headings, isIdHeading)],
  };
}

export const listIdentityColumns = ({ names, ids }: IdentityColumns): number[] => [...names.flat(), ...ids];

const isIdentifying = (text: string) => !isNoResponse(text) && !/^(anonym\w*|an[oó]nimo|anoniem)$/i.test(text);

export function readIdentity({ names, ids }: IdentityColumns, cells: string[]): StudentIdentity {
  const readFirst = (alternatives: number[][]) =>
    alternatives
      .map((columns) => collapseWhitespace(columns.map((column) => cells[column] ?? "").join(" ")))
      .find(isIdentifying) ?? "";
  return { name: readFirst(names), id: readFirst(ids.map((column) => [column])) };
}

const collapseWhitespace = (text: string) => text.replace(/\s+/g, " ").trim();

/** Equal for names that differ only by case or spacing. */
export const computeSpellingKey = (name: string): string => collapseWhitespace(name.normalize("NFKC")).toLowerCase();

/**
 * Creates a function that maps a name to the first spelling seen of it. `knownNames` are the spellings already stored:
 * they take precedence, and stay distinct from each other.
 */
export function createSpellingResolver(
  notes: ReadingNotes,
  knownNames: readonly string[] = [],
): (name: string) => string {
  const resolvedNames = new Map(knownNames.map((name) => [name, name]));
  const namesByKey = new Map(knownNames.map((name) => [computeSpellingKey(name), name]));
  return (input) =>
    resolvedNames.getOrInsertComputed(input, () => {
      const name = namesByKey.getOrInsert(computeSpellingKey(input), collapseWhitespace(input));
      if (name !== collapseWhitespace(input))
        notes.addWarning("Names that differ only by case or spacing are one student", name);
      return name;
    });
}

/** Creates a function that names a student: by name, by id if there is none, and by both if others share the name. */
export function createStudentNamer(
  students: StudentIdentity[],
  notes: ReadingNotes,
): (student: StudentIdentity) => string {
  const idsByName = new Map<string, Set<string>>();
  for (const { name, id } of students) {
    if (name && id) idsByName.getOrInsert(computeSpellingKey(name), new Set()).add(computeSpellingKey(id));
  }
  return ({ name, id }) => {
    if (!name || !id || idsByName.get(computeSpellingKey(name))?.size === 1) return name || id;
    notes.addWarning("Students who share a name are told apart by their id, email address or class", name);
    return `${name} (${id})`;
  };
}
