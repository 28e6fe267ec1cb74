import { loadCourse } from "../../course/course.ts";
import type { ImportedProblem } from "../../importers/problems/imported-problem.ts";
import { readProblems } from "../../importers/problems/registry.ts";
import { createScanError } from "../../importers/problems/scan.ts";
import { formatCount } from "../../shared/text.ts";
import { getChoiceLetter } from "../../ui/problem-blocks.ts";
import { printResults, stripControlCharacters } from "./output.ts";

function formatProblem({ label, question, choices = [], key, solution }: Omit<ImportedProblem, "picture">): string {
  const choiceLines = choices.map((choice, index) => `${getChoiceLetter(index)}) ${choice}`);
  return [`${label}. ${question}`, ...choiceLines, key && `Key: ${key}`, solution && `Solution: ${solution}`]
    .filter(Boolean)
    .join("\n")
    .replaceAll("\n", "\n   ");
}

export async function runExtractProblemsCommand(file: string, { json }: { json?: boolean }): Promise<void> {
  const course = loadCourse();
  const { format, problems, leftOut, warnings, scanPages } = await readProblems(course, file);
  if (scanPages) throw createScanError(file);
  const notes = [
    `Read ${formatCount(problems.length, "problem")} as ${format}.`,
    ...leftOut.map((omission) => `Left out: ${omission}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...problems.flatMap(({ label, defect, warnings = [] }) =>
      [...(defect ? [defect] : []), ...warnings].map((warning) => `Warning: problem ${label}: ${warning}`),
    ),
  ];
  console.error(stripControlCharacters(notes.join("\n")));
  const records = problems.map(({ picture, line, concepts, ...problem }) => ({
    ...problem,
    concepts: concepts && course.getNames(concepts),
    hasPicture: picture && true,
  }));
  await printResults(records, { json, formatResult: formatProblem });
}
