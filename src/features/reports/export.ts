// CSV exports, built from the same ClassStatistics as the report cards.
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import type { Course } from "../../course/course.ts";
import { UNCONFIRMED_ATTEMPTS_TASK } from "../../db/model-keys.ts";
import type { Student } from "../../db/students.ts";
import { INITIAL_MASTERY } from "../../tracing/mastery.ts";
import { type CsvCell, createCsvFormatter, createTimestampFormatter } from "../../ui/csv.ts";
import { ASSIGNMENT_GRADES_TASK } from "./assignment-grades.ts";
import { type AttemptExportPart, EXPORT_ATTEMPTS_TASK, MAX_PART_BYTES } from "./export-attempts.ts";
import type { ReportScope } from "./scope.ts";
import type { ClassStatistics, StudentStatistics } from "./statistics.ts";
import { computeClassStatistics } from "./statistics.ts";
import { computePercentWrong, countUnaidedCorrect, type Tally } from "./tally.ts";

const TALLY_COLUMNS = ["attempts", "right_alone", "right_with_help", "wrong", "percent_wrong", "gaps", "slips"];

function convertTallyToCells(tally: Tally): CsvCell[] {
  const { attempts, helped, wrong, gaps, slips } = tally;
  return [
    attempts,
    countUnaidedCorrect(tally),
    helped,
    wrong,
    attempts > 0 ? computePercentWrong(tally) : "",
    gaps,
    slips,
  ];
}

async function buildStudentCsv(
  statistics: ClassStatistics,
  columns: string[],
  getRows: (student: StudentStatistics) => CsvCell[][],
) {
  const csv = await createCsvFormatter();
  const parts = [csv.header(["student", "name", ...columns])];
  for (const studentStatistics of statistics.students) {
    parts.push(
      csv.rows(
        getRows(studentStatistics).map((cells) => [
          studentStatistics.student.id,
          studentStatistics.student.name,
          ...cells,
        ]),
      ),
    );
    await setImmediate();
  }
  return Buffer.from(parts.join(""));
}

/** One row per student, including students with no attempts. Omits marks from a model's unconfirmed key. */
export async function buildGradebookCsv(allStatistics: ClassStatistics): Promise<Uint8Array> {
  const { scope } = allStatistics;
  const unconfirmedAttempts = await scope.app.runWorkerTask(UNCONFIRMED_ATTEMPTS_TASK, scope.classContext.id);
  const excludedAttemptIds = new Set(unconfirmedAttempts.map(({ id }) => id));
  const statistics =
    excludedAttemptIds.size > 0 ? await computeClassStatistics({ ...scope, excludedAttemptIds }) : allStatistics;
  const columns = ["groups", ...TALLY_COLUMNS, "concepts_secure", "concepts_weak", "stuck_on", "last_attempt"];
  const { app, classContext, students } = statistics.scope;
  const { groups, timeZone } = classContext.settings;
  const formatTimestamp = createTimestampFormatter(timeZone);
  const assignments = await app.runWorkerTask(ASSIGNMENT_GRADES_TASK, {
    classId: classContext.id,
    students,
    now: app.now(),
  });
  return buildStudentCsv(statistics, [...columns, ...assignments.columns], ({ student, total, mastery, lastAt }) => {
    const levels = [...mastery.values()].map(({ level }) => level);
    const groupNames = groups.filter(({ role }) => student.roles.includes(role)).map(({ name }) => name);
    const cells = [
      groupNames.join("; "),
      ...convertTallyToCells(total),
      levels.filter((level) => level === "secure").length,
      levels.filter((level) => level === "weak").length,
      app.course.getNames([...mastery.keys()].filter((concept) => mastery.get(concept)?.stuck)).join("; "),
      formatTimestamp(lastAt),
      ...(assignments.cells.get(student.id) ?? []),
    ];
    return [cells];
  });
}

/** One row per student and attempted concept: the heatmap cell's tally and the current mastery. */
export function buildMasteryCsv(course: Course, statistics: ClassStatistics): Promise<Uint8Array> {
  return buildStudentCsv(
    statistics,
    ["concept", ...TALLY_COLUMNS, "level", "strength", "stuck", "everyday_name"],
    ({ byConcept, mastery }) =>
      [...byConcept].map(([concept, tally]) => {
        const { level, strength, stuck } = mastery.get(concept) ?? INITIAL_MASTERY;
        const masteryCells = [level, Number(strength.toFixed(2)), stuck];
        return [
          course.getName(concept),
          ...convertTallyToCells(tally),
          ...masteryCells,
          course.getEverydayName(concept),
        ];
      }),
  );
}

/** Exports part `partNumber`. A part after the first resumes at `startStudent`, after `afterAttemptId`. */
export function exportAttemptsPart(
  scope: ReportScope,
  partNumber = 1,
  startStudent?: Student,
  afterAttemptId = 0,
): Promise<AttemptExportPart> {
  const { app, classContext, span } = scope;
  // Sort by id, so that a student renamed between two parts appears in exactly one.
  const students = scope.students
    .filter(({ id }) => !startStudent || id >= startStudent.id)
    .map(({ id, name }) => ({ id, name }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const fileName = partNumber > 1 ? `attempts-${partNumber}` : "attempts";
  const { timeZone } = classContext.settings;
  return app.runWorkerTask(EXPORT_ATTEMPTS_TASK, {
    classId: classContext.id,
    timeZone,
    students,
    span,
    afterAttemptId,
    fileName,
  });
}

/** Zips `file` on another thread if it exceeds MAX_PART_BYTES, which happens with thousands of students. */
export async function compressIfOversized<File extends { name: string; data: Uint8Array }>(file: File): Promise<File> {
  if (file.data.length <= MAX_PART_BYTES) return file;
  const { zip } = await import("fflate");
  const data = await promisify(zip)({ [file.name]: file.data });
  return { ...file, name: file.name.replace(/\w+$/, "zip"), data };
}
