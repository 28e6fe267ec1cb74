// Groups a quiz's first tries by what went wrong.
import type { MisconceptionId } from "../../course/ids.ts";
import type { Assignment, AssignmentSlot } from "../../db/assignments.ts";
import type { Student } from "../../db/students.ts";
import { loadRoster } from "../../db/students.ts";
import type { Db } from "../../db/tables.ts";
import { listQuizAnswers } from "./queries.ts";

export interface AnswerGroup {
  /** Null for the wrong answers whose cause is not known. */
  misconception: MisconceptionId | null;
  students: Student[];
}

export interface QuestionResult {
  slot: AssignmentSlot;
  correctCount: number;
  answerCount: number;
  /** Named misconceptions first, each by descending size. */
  wrongGroups: AnswerGroup[];
}

export interface QuizResult {
  quiz: Assignment;
  participantCount: number;
  questions: QuestionResult[];
}

/** Teachers' own tries, and those of students outside the quiz's group, are left out. */
export async function loadQuizResult(db: Db, quiz: Assignment): Promise<QuizResult> {
  const roster = (await loadRoster(db, quiz.classId)).filter(
    ({ roles }) => quiz.groupRole === null || roles.includes(quiz.groupRole),
  );
  const studentsById = new Map(roster.map((student) => [student.id, student]));
  const answers = (await listQuizAnswers(db, quiz.id)).filter(({ studentId }) => studentsById.has(studentId));
  const questions = quiz.slots.map((slot, index) => {
    const slotAnswers = answers.filter(({ place }) => place === index + 1);
    const wrongAnswers = slotAnswers.filter(({ correct }) => correct !== 1);
    const wrongGroups = [...Map.groupBy(wrongAnswers, ({ misconception }) => misconception)]
      .map(([misconception, group]) => ({
        misconception,
        students: group.map(({ studentId }) => studentsById.get(studentId) as Student),
      }))
      .sort(
        (a, b) =>
          Number(a.misconception === null) - Number(b.misconception === null) || b.students.length - a.students.length,
      );
    return {
      slot,
      correctCount: slotAnswers.length - wrongAnswers.length,
      answerCount: slotAnswers.length,
      wrongGroups,
    };
  });
  return { quiz, participantCount: new Set(answers.map(({ studentId }) => studentId)).size, questions };
}

/** Lists the quiz's misconceptions, most frequent first. */
export function listQuizMisconceptions({ questions }: QuizResult): MisconceptionId[] {
  const ids = questions.flatMap(({ wrongGroups }) =>
    wrongGroups.flatMap(({ misconception, students }) => (misconception ? students.map(() => misconception) : [])),
  );
  return [...Map.groupBy(ids, String)].sort((a, b) => b[1].length - a[1].length).map(([id]) => id);
}

export const listStudentsWithErrors = ({ questions }: QuizResult): Set<string> =>
  new Set(questions.flatMap(({ wrongGroups }) => wrongGroups.flatMap(({ students }) => students.map(({ id }) => id))));
