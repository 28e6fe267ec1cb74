import {
  countFilledCells,
  isAnswerHeading,
  isKeySheetName,
  readSheetLayout,
  type Sheet,
  type SheetEntry,
  type SheetLayout,
} from "./sheet-layout.ts";

const countKeys = (entries: (SheetEntry | undefined)[]) => countFilledCells(entries.map((entry) => entry?.key));
const hasKeys = ({ entries }: SheetLayout) => countKeys(entries) > 0;

/** Returns the answer to each of `questions` and the basis of the pairing, or undefined if no pairing is certain. */
function pairEntries(
  questions: SheetEntry[],
  answers: SheetEntry[],
): { answers: (SheetEntry | undefined)[]; basis: string } | undefined {
  const hasWording = answers.every(({ question }) => question);
  // A sheet that has further questions is a bank, whose problems must be kept.
  const wordings = new Set(questions.map(({ question }) => question));
  if (hasWording && !answers.every(({ question }) => wordings.has(question))) return undefined;
  const field = hasWording ? "question" : "label";
  const isUnique = (entries: SheetEntry[]) =>
    new Set(entries.map((entry) => entry[field]).filter(Boolean)).size === entries.length;
  if (isUnique(questions) && isUnique(answers)) {
    const answersByField = new Map(answers.map((answer) => [answer[field], answer]));
    const matches = questions.map((question) => answersByField.get(question[field]));
    if (countKeys(matches) * 2 < Math.min(questions.length, answers.length)) return undefined;
    return { answers: matches, basis: hasWording ? "by their wording" : "by their numbers" };
  }
  const isInOrder =
    questions.length === answers.length &&
    answers.every((answer, index) => {
      const expected = questions[index]?.[field] || String(index + 1);
      return !answer[field] || answer[field] === expected;
    });
  return isInOrder ? { answers, basis: "in row order" } : undefined;
}

/** Returns the sheet of `layout` with columns for the solutions and keys of `answers`, which replace any empty column for students' answers. */
function appendAnswerColumns(
  { sheet, rows, headerIndex, questionColumn, entries }: SheetLayout,
  answers: (SheetEntry | undefined)[],
): Sheet {
  const width = rows[0]?.length ?? 0;
  const answerCellsByRow = new Map(
    entries.map(({ rowIndex, solution }, index) => [
      rowIndex,
      [answers[index]?.solution ?? solution ?? null, answers[index]?.key ?? null],
    ]),
  );
  const headings = Array.from({ length: width }, (_, column) => {
    const heading = rows[headerIndex]?.[column];
    return column === questionColumn ? "Question" : isAnswerHeading(heading) ? null : heading;
  });
  const keyedRows = rows.map((cells, index) =>
    answerCellsByRow.has(index) ? cells.concat(answerCellsByRow.get(index)) : index < headerIndex ? cells : [],
  );
  return {
    name: sheet.name,
    rows: keyedRows.toSpliced(Math.max(0, headerIndex), headerIndex < 0 ? 0 : 1, [
      ...headings,
      "Solution",
      "Correct answer",
    ]),
    hasJoinedKeys: true,
  };
}

/** Moves the keys of each answer sheet into the sheet of questions that it belongs to. Appends to `warnings`. */
export function joinKeySheets(sheets: Sheet[], warnings: string[]): Sheet[] {
  if (sheets.length < 2) return sheets;
  const layouts = sheets.map(readSheetLayout);
  const questionLayouts = layouts.filter(
    (layout) => layout.questionColumn >= 0 && layout.entries.length > 0 && !hasKeys(layout),
  );
  if (questionLayouts.length === 0) return sheets;
  const keyLayouts = layouts.filter(hasKeys);
  const bareKeyLayouts = keyLayouts.filter(({ questionColumn }) => questionColumn < 0);
  const getNameStem = ({ sheet }: SheetLayout) =>
    sheet.name.toLowerCase().replace(/\b(?:questions?|answers?|solutions?|key)\b|\W/g, "");
  const replacements = new Map<Sheet, Sheet[]>();
  for (const layout of questionLayouts) {
    // Numbers and row order fit any sheet, so among several sheets only a name shows which belong together.
    const isOnlyPair =
      questionLayouts.length === 1 &&
      bareKeyLayouts.length === 1 &&
      (keyLayouts.length === 1 || bareKeyLayouts.every(({ sheet }) => isKeySheetName(sheet.name)));
    const [pair] = keyLayouts
      .filter((other) => other.questionColumn >= 0 || isOnlyPair || getNameStem(other) === getNameStem(layout))
      .flatMap(({ sheet, entries }) => {
        const pairing = pairEntries(layout.entries, entries);
        return pairing ? { keySheet: sheet, ...pairing } : [];
      });
    const answers = pair?.answers ?? [];
    replacements.set(layout.sheet, [appendAnswerColumns(layout, answers)]);
    if (!pair) continue;
    replacements.set(pair.keySheet, []);
    warnings.push(
      `I paired ${countKeys(answers)} of the ${answers.length} questions on sheet ${layout.sheet.name} with the answers on sheet ${pair.keySheet.name}, ${pair.basis}.`,
    );
  }
  for (const { sheet } of bareKeyLayouts.filter(({ sheet }) => !replacements.has(sheet))) {
    replacements.set(sheet, []);
    warnings.push(
      `I could not pair the answers on sheet ${sheet.name} with the questions. Put each answer beside its question.`,
    );
  }
  return warnings.length > 0 ? sheets.flatMap((sheet) => replacements.get(sheet) ?? sheet) : sheets;
}
