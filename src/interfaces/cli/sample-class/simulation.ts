// A simulated in-memory class, for trying the tutor without real data.

import type { AppContext } from "../../../app/app-context.ts";
import type { Member } from "../../../app/member.ts";
import { createRequestContext, createStudentContext } from "../../../app/request-context.ts";
import type { MisconceptionId } from "../../../course/ids.ts";
import { getSkillTopicId } from "../../../course/topics.ts";
import type { NewProblem } from "../../../db/problems.ts";
import type { ProblemSource } from "../../../features/practice/index.ts";
import {
  createProblemInstance,
  drawProblem,
  listAvailableSources,
  submitAnswer,
  submitQuestion,
} from "../../../features/practice/index.ts";
import type { Submission } from "../../../marking/mark.ts";
import { pickRandom, type Random } from "../../../shared/random.ts";
import { DAY_MS } from "../../../shared/time.ts";
import { ROUND_LENGTH } from "../../../tracing/heads-up.ts";
import { computeItemId } from "../../../tracing/item.ts";

/** What the demo user brought to `/ask`, and answered by adding the numerators and the denominators. */
export const SAMPLE_HOMEWORK = { question: "Work out 2/3 + 1/4", answer: "3/7", work: "2/3 + 1/4 = 3/7" };
export const SAMPLE_TOPIC = getSkillTopicId("add-subtract-fractions");

/** The templates that the class practises, each with a misconception that some students have about it. */
const LESSONS: readonly { template: string; misconception: MisconceptionId }[] = [
  { template: "add-unlike-fractions", misconception: "adds-tops-and-bottoms" },
  { template: "two-step-equation", misconception: "moves-term-with-same-sign" },
  { template: "area-of-triangle", misconception: "area-not-halved" },
  { template: "reverse-percentage", misconception: "share-of-wrong-amount" },
  { template: "factorise-positive-quadratic", misconception: "copies-coefficients-into-brackets" },
  { template: "share-in-a-ratio", misconception: "part-as-whole" },
];

const STUDENT_COUNT = 12;
const LESSON_COUNT = 6;
const PROBLEMS_PER_LESSON = 4;
/** How often a student applies their misconception to a problem that contains its trap. */
const MISCONCEPTION_RATE = 0.85;

const createSampleMember = (studentNumber: number): Member => {
  const name = `Student ${String(studentNumber).padStart(2, "0")}`;
  return { classId: "sample", id: `sample-${studentNumber}`, name, roles: [], managesServer: false };
};

/** The member that the demo user acts as. `managesServer` gives access to teacher reports. */
export const SAMPLE_USER: Member = { ...createSampleMember(1), managesServer: true };

function simulateSubmission(
  problem: NewProblem,
  misconceptions: readonly MisconceptionId[],
  random: Random,
): Submission {
  const { wrongAnswers = [], difficulty = 0 } = problem;
  const error = wrongAnswers.find(({ misconception }) => misconception && misconceptions.includes(misconception));
  if (error && random() < MISCONCEPTION_RATE) return { answer: error.answer };
  if (wrongAnswers.length > 0 && random() < difficulty / 4) return { answer: pickRandom(wrongAnswers, random).answer };
  return { answer: problem.key ?? "" };
}

/** Simulates `LESSON_COUNT` lessons through `app`. `setClockOffset` sets the clock back by `offsetMs`. */
export async function simulateClass(app: AppContext, setClockOffset: (offsetMs: number) => void): Promise<void> {
  let requestCount = 0;
  const createRequest = async (member: Member) =>
    createRequestContext(
      await createStudentContext(app, { classId: member.classId, studentId: member.id }),
      member,
      `sample:${requestCount++}`,
      "",
    );
  const students = Array.from({ length: STUDENT_COUNT }, (_, index) => ({
    member: createSampleMember(index + 1),
    // The first misconception is the commonest. The demo user, at index 0, shows theirs only in homework.
    misconceptions: LESSONS.filter((_lesson, rank) => index > 0 && (index + rank) % (rank + 2) === 0).map(
      ({ misconception }) => misconception,
    ),
    // The last student attends only the first half of the lessons.
    lessonCount: index === STUDENT_COUNT - 1 ? LESSON_COUNT / 2 : LESSON_COUNT,
  }));

  for (let lessonIndex = 0; lessonIndex < LESSON_COUNT; lessonIndex++) {
    setClockOffset((LESSON_COUNT - lessonIndex) * 3 * DAY_MS);
    for (const { member, misconceptions } of students.filter((student) => lessonIndex < student.lessonCount)) {
      for (let problemIndex = 0; problemIndex < PROBLEMS_PER_LESSON; problemIndex++) {
        const request = await createRequest(member);
        const { template } = LESSONS[(lessonIndex * PROBLEMS_PER_LESSON + problemIndex) % LESSONS.length] ?? {};
        const sources = await listAvailableSources(request.classContext);
        const source = sources.find(({ item }) => item.id === computeItemId({ template })) as ProblemSource;
        const problem = await drawProblem(request, source);
        const instance = await createProblemInstance(request, { kind: "practice", problem, place: ROUND_LENGTH });

        await submitAnswer(request, instance, simulateSubmission(instance.problem, misconceptions, app.random));
      }
    }
  }
  setClockOffset(2 * DAY_MS);
  const request = await createRequest(createSampleMember(1));
  await submitAnswer(request, await submitQuestion(request, SAMPLE_HOMEWORK.question), SAMPLE_HOMEWORK);
  setClockOffset(0);
}
