// A printable page about one student, for a parent. It names no other student, and gives no forecast or rank.
import { setImmediate } from "node:timers/promises";
import type { Course } from "../../../course/course.ts";
import { listComments } from "../../../db/notices.ts";
import { renderMathAsUnicode } from "../../../math/text/render-math.ts";
import { formatCount, formatNumber, formatPercent } from "../../../shared/text.ts";
import type { MasteryLevel } from "../../../tracing/mastery.ts";
import type { Block } from "../../../ui/card.ts";
import type { TextFormatter } from "../../../ui/layout.ts";
import { filterTruthy, renderSection, summarizeMathText } from "../../../ui/text.ts";
import type { AssignmentScore } from "../assignment-grades.ts";
import { ASSIGNMENT_GRADES_TASK } from "../assignment-grades.ts";
import { isWithinSpan } from "../scope.ts";
import type { ClassStatistics, StudentStatistics } from "../statistics.ts";
import {
  createHtmlFormatter,
  renderBidiIsolate,
  renderBlockHtml,
  renderElement,
  renderHtmlDocument,
  renderRow,
  renderTable,
} from "./html.ts";

/** These limits keep a student to one page. */
const MAX_ASSIGNMENT_ROWS = 8;
const MAX_STRENGTHS = 8;
const MAX_NEEDS = 4;
const MAX_COMMENTS = 2;

function renderAssignmentTable(scores: AssignmentScore[], formatter: TextFormatter): string {
  const rows = scores.slice(-MAX_ASSIGNMENT_ROWS).map(({ title, dueAt, problemCount, doneCount, score }) => {
    const cells = [
      dueAt === null ? "" : formatter.formatTime({ time: dueAt, style: "date" }),
      doneCount === 0 ? "not started" : `${doneCount} of ${problemCount}`,
      doneCount === 0 ? "" : `${score} of ${problemCount} (${formatPercent(score / problemCount)})`,
    ];
    return renderRow(
      title,
      cells.map((cell) => renderElement("td", cell)),
    );
  });
  const heading = scores.length > rows.length ? `The last ${rows.length} assignments` : "Assignments";
  return rows.length > 0
    ? renderElement("h2", heading) + renderTable("counts", ["Assignment", "Due", "Handed in", "Right"], rows)
    : "";
}

function renderProgressBlocks(
  course: Course,
  { total, mastery, neededSkills, openMisconceptions }: StudentStatistics,
): Block[] {
  if (total.attempts === 0) return ["No answers were marked in this period."];
  const listConcepts = (level: MasteryLevel) =>
    [...mastery].flatMap(([concept, state]) => (state.level === level ? course.getEverydayName(concept) : []));
  const [strengths, needs] = [
    listConcepts("secure"),
    neededSkills.length > 0 ? neededSkills.map((skill) => course.getSkillName(skill)) : listConcepts("weak"),
  ];
  const rightCount = total.attempts - total.wrong;
  const errors = [...openMisconceptions.keys()].flatMap((id) => course.findMisconception(id) ?? []).slice(0, 2);
  return filterTruthy<Block>([
    `${formatCount(total.attempts, "problem")} answered, and ${formatNumber(rightCount)} right at the first try (${formatPercent(rightCount / total.attempts)}).${total.helped > 0 ? ` A hint or other help was used for ${formatNumber(total.helped)} of the right answers.` : ""}`,
    strengths.length > 0 && { heading: "Going well" },
    strengths.length > 0 && `${strengths.slice(0, MAX_STRENGTHS).join("; ")}.`,
    ...renderSection("To work on next", needs.slice(0, MAX_NEEDS)),
    ...renderSection(
      "Mistakes to look out for",
      errors.map(({ name, remedy }) => [{ bold: `${name}. ` }, renderMathAsUnicode(remedy)]),
    ),
  ]);
}

/** Renders one page for each student of `statistics`, as one HTML file. */
export async function renderStudentPages({ scope, students }: ClassStatistics): Promise<string> {
  const { app, classContext } = scope;
  const formatter = createHtmlFormatter(classContext.settings.timeZone);
  const renderBlocks = (blocks: Block[]) => blocks.map((block) => renderBlockHtml(block, formatter)).join("\n");
  const { scores } = await app.runWorkerTask(ASSIGNMENT_GRADES_TASK, {
    classId: classContext.id,
    students: scope.students,
    now: app.now(),
  });
  const pages: string[] = [];
  for (const statistics of students) {
    const { id, name } = statistics.student;
    const comments = await listComments(app.store.db, { classId: classContext.id, studentId: id }, MAX_COMMENTS);
    const commentLines = comments
      .filter(({ at }) => isWithinSpan(scope, at))
      .map(({ question, text }) => [
        { bold: question && `${summarizeMathText(question, 80)} ` },
        summarizeMathText(text, 300),
      ]);
    const parts = [
      renderElement("h1", renderBidiIsolate(name)),
      renderBlocks([{ aside: [`Maths progress, ${scope.period}. Made on `, { time: app.now(), style: "date" }, "."] }]),
      renderBlocks(renderProgressBlocks(scope.course, statistics)),
      renderAssignmentTable(
        (scores.get(id) ?? []).filter(({ at, dueAt }) => isWithinSpan(scope, at) || isWithinSpan(scope, dueAt)),
        formatter,
      ),
      renderBlocks(renderSection("Teacher's comments", commentLines)),
    ];
    pages.push(renderElement("article", parts.join("\n")));
    await setImmediate();
  }
  return renderHtmlDocument(students.length === 1 ? (students[0]?.student.name ?? "") : scope.name, pages);
}
