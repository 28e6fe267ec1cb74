// Tells apart the students who share a name on the sheets of different classes.
import { computeSpellingKey } from "./students.ts";
import type { QuestionResponse, ReadingNotes, ResultsTable } from "./types.ts";

export interface SheetResponses {
  table: ResultsTable;
  responses: QuestionResponse[];
}

interface SheetClass {
  /** The spelling keys of the students' names. */
  nameKeys: Set<string>;
  sheets: SheetResponses[];
}

const getNameKey = ({ student }: QuestionResponse) => computeSpellingKey(student.name);

/** Puts each of `sheets` in the class that has most of its names, if that is at least half of them. */
function groupSheetsByClass(sheets: SheetResponses[]): SheetClass[] {
  const classes: SheetClass[] = [];
  const rosters = sheets.map((sheet) => ({ sheet, keys: new Set(sheet.responses.map(getNameKey).filter(Boolean)) }));
  // Largest first, so that a sheet of resits cannot join two classes into one.
  for (const { sheet, keys } of rosters.sort((a, b) => b.keys.size - a.keys.size)) {
    if (keys.size === 0) continue;
    const sharedCounts = classes.map(({ nameKeys }) => nameKeys.intersection(keys).size);
    const match = classes[sharedCounts.indexOf(Math.max(Math.ceil(keys.size / 2), ...sharedCounts))];
    if (match) {
      match.nameKeys = match.nameKeys.union(keys);
      match.sheets.push(sheet);
    } else classes.push({ nameKeys: keys, sheets: [sheet] });
  }
  return classes;
}

/** Sets the id of each student whose name is in several classes to the name of the class's first sheet. */
export function assignClassIds(sheets: SheetResponses[], notes: ReadingNotes): void {
  const classes = groupSheetsByClass(sheets);
  const keysWithoutId = new Set(
    sheets.flatMap(({ responses }) => responses.filter(({ student }) => !student.id).map(getNameKey)),
  );
  for (const sheetClass of classes) {
    const classSheets = sheets.filter((sheet) => sheetClass.sheets.includes(sheet));
    const sheetNames = classSheets.map(({ table }) => table.name);
    if (classSheets.length > 1)
      notes.addWarning("Sheets with mostly the same names are read as one class", sheetNames.join(", "));
    const sharedKeys = new Set(
      [...sheetClass.nameKeys.intersection(keysWithoutId)].filter((key) =>
        classes.some((other) => other !== sheetClass && other.nameKeys.has(key)),
      ),
    );
    for (const response of classSheets.flatMap(({ responses }) => responses)) {
      if (!sharedKeys.has(getNameKey(response))) continue;
      response.student = { ...response.student, id: sheetNames[0] ?? "" };
      notes.addWarning(
        "Sheets with mostly different names are read as different classes, so a name on both is two students",
        response.student.name,
      );
    }
  }
}
