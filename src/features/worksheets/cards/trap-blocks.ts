import type { Course } from "../../../course/course.ts";
import { truncateText } from "../../../shared/text.ts";
import type { Block, Line } from "../../../ui/card.ts";
import { formatStudentName, formatTruncatedList, renderSection } from "../../../ui/text.ts";
import type { ProblemForecast } from "../forecast.ts";
import { summarizeTraps } from "../forecast.ts";

export function renderTrapSection(
  course: Course,
  problems: readonly ProblemForecast[],
  maxTraps: number,
  maxNames: number,
): Block[] {
  const lines = summarizeTraps(problems)
    .slice(0, maxTraps)
    .map(
      ({ misconception, labels, students }): Line => [
        { bold: truncateText(course.getMisconceptionName(misconception), 100) },
        ` (on ${formatTruncatedList(labels, 5)}): ${formatTruncatedList(students.map(formatStudentName), maxNames)}`,
      ],
    );
  return renderSection("Likely traps", lines);
}
