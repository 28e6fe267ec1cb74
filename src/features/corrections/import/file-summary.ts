// What a results file holds, for its preview.

import type { ImportedRow } from "../../../db/imported-rows.ts";
import type { AttemptRecord } from "../../../importers/results/convert-responses.ts";
import type { ResultsFile } from "../../../importers/results/registry.ts";
import { ReadingNotes } from "../../../importers/results/types.ts";
import { formatCount, formatNumber, truncateText } from "../../../shared/text.ts";
import { filterTruthy } from "../../../ui/text.ts";

const MAX_SAMPLE_COUNT = 5;

interface ProblemTally {
  label: string;
  rightCount: number;
  wrongCount: number;
}

export interface FileSummary {
  formatName: string;
  studentCount: number;
  problemCount: number;
  rightCount: number;
  wrongCount: number;
  unmarkedCount: number;
  /** The numbers of answers with no mark in the file that were marked by a teacher's key, and by the solver's. */
  keyMarkedCount: number;
  solverMarkedCount: number;
  /** The number of wrong answers that show a named misconception. */
  diagnosedCount: number;
  sampleStudents: string[];
  sampleProblems: ProblemTally[];
  omissions: string[];
  warnings: string[];
}

export class FileTally {
  readonly #students = new Set<string>();
  readonly #problems = new Map<string, ProblemTally>();
  readonly #counts = {
    rightCount: 0,
    wrongCount: 0,
    unmarkedCount: 0,
    keyMarkedCount: 0,
    solverMarkedCount: 0,
    diagnosedCount: 0,
  };
  readonly #notes = new ReadingNotes();

  addRow(record: AttemptRecord, { correct, misconception, problem, answer }: ImportedRow): void {
    const label = truncateText(problem.question || record.problem || "(no question)", 80);
    this.#students.add(record.student);
    const tally = this.#problems.getOrInsert(record.problem ?? problem.item, { label, rightCount: 0, wrongCount: 0 });
    if (misconception) this.#counts.diagnosedCount++;
    if (correct === null) {
      this.#counts.unmarkedCount++;
      const reason = problem.key
        ? "Answers that cannot be compared with the key stay unmarked, in"
        : "With no mark or key, and no solution from the solver, the answers stay unmarked, in";
      if (answer) this.#notes.addWarning(reason, label);
      return;
    }
    tally[correct ? "rightCount" : "wrongCount"]++;
    this.#counts[correct ? "rightCount" : "wrongCount"]++;
    if (record.correct === undefined && problem.key)
      this.#counts[problem.keySource ? "solverMarkedCount" : "keyMarkedCount"]++;
  }

  summarize({ formatName, notes }: ResultsFile): FileSummary {
    return {
      formatName,
      ...this.#counts,
      studentCount: this.#students.size,
      problemCount: this.#problems.size,
      sampleStudents: this.#students.values().take(MAX_SAMPLE_COUNT).toArray(),
      sampleProblems: this.#problems.values().take(MAX_SAMPLE_COUNT).toArray(),
      omissions: notes.listOmissions(),
      warnings: [...notes.listWarnings(), ...this.#notes.listWarnings()],
    };
  }
}

/** Returns the sentences that say what was read. */
export function describeFileSummary(summary: FileSummary): string[] {
  const { formatName, studentCount, problemCount, rightCount, wrongCount, unmarkedCount, sampleStudents } = summary;
  const { keyMarkedCount, solverMarkedCount, diagnosedCount } = summary;
  const attemptsText = formatCount(rightCount + wrongCount + unmarkedCount, "attempt");
  return filterTruthy([
    `Read as a ${formatName}: ${attemptsText} by ${formatCount(studentCount, "student")} at ${formatCount(problemCount, "question")}.`,
    `${formatNumber(rightCount)} right, ${formatNumber(wrongCount)} wrong${unmarkedCount > 0 ? `, ${formatNumber(unmarkedCount)} unmarked` : ""}.`,
    keyMarkedCount > 0 && `Marked by your keys: ${formatNumber(keyMarkedCount)}.`,
    solverMarkedCount > 0 && `Marked by the solver: ${formatNumber(solverMarkedCount)}.`,
    diagnosedCount > 0 && `Wrong answers that show a known misconception: ${formatNumber(diagnosedCount)}.`,
    `Students: ${sampleStudents.map((name) => truncateText(name, 40)).join("; ")}${studentCount > sampleStudents.length ? "; …" : ""}`,
  ]);
}
