import type { Course } from "../../course/course.ts";
import type { ImportedProblem, ParsedProblems } from "../../importers/problems/imported-problem.ts";
import { readProblems } from "../../importers/problems/registry.ts";
import { UserError } from "../../shared/user-error.ts";
import { getChoiceLetter } from "../../ui/problem-blocks.ts";

const MAX_PROBLEMS = 100;
const MAX_PROBLEM_LENGTH = 2000;
const MAX_NOTE_COUNT = 100;

export type SheetProblem = Pick<ImportedProblem, "label" | "question" | "concepts" | "difficulty">;

export interface Sheet extends Omit<ParsedProblems, "problems"> {
  problems: SheetProblem[];
}

/** Reads the problems to forecast. A problem's choices become part of its question. */
export async function readWorksheet(course: Course, file: { name: string; bytes: Uint8Array }): Promise<Sheet> {
  const { problems, leftOut, warnings, scanPages } = await readProblems(course, file);
  if (problems.length > MAX_PROBLEMS)
    throw new UserError(`That has more than ${MAX_PROBLEMS} problems. Please send it in parts.`);
  const sheetProblems = problems.map(({ label, question, choices = [], concepts, difficulty }) => {
    const text = [question, ...choices.map((choice, index) => `(${getChoiceLetter(index)}) ${choice}`)].join(" ");
    if (text.length > MAX_PROBLEM_LENGTH)
      throw new UserError(
        `Problem ${label} runs past ${MAX_PROBLEM_LENGTH} characters. If it is several, number them.`,
      );
    return { label, question: text, concepts, difficulty };
  });
  const problemWarnings = problems.flatMap(({ label, defect, warnings: doubts = [] }) =>
    [defect ?? [], doubts].flat().map((doubt) => `Problem ${label}: ${doubt}`),
  );
  return {
    problems: sheetProblems,
    leftOut: leftOut.slice(0, MAX_NOTE_COUNT),
    warnings: [...warnings, ...problemWarnings],
    scanPages,
  };
}
