// A quiz is an assignment with no heads-ups and held solutions, whose teacher watches the answers arrive.
import type { RequestContext } from "../../app/request-context.ts";
import { resolveTopic } from "../../course/resolve-topic.ts";
import type { Assignment } from "../../db/assignments.ts";
import { lowerCaseInitial, truncateText } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import {
  canManageGroup,
  createAssignmentDraft,
  listVisibleAssignments,
  MAX_ASSIGNMENT_TITLE_LENGTH,
  publishAssignment,
  resolveTargetGroup,
  selectSlotsForTopics,
  updateAssignment,
} from "../assignments/index.ts";
import type { QuizResult } from "./results.ts";
import { listQuizMisconceptions, listStudentsWithErrors } from "./results.ts";

export const MAX_QUIZ_QUESTIONS = 5;
const DEFAULT_QUESTION_COUNT = 3;

export async function createQuiz(
  request: RequestContext,
  options: { topic: string; count?: number; group?: string },
): Promise<Assignment> {
  const { classContext } = request;
  const { count = DEFAULT_QUESTION_COUNT } = options;
  if (count < 1 || count > MAX_QUIZ_QUESTIONS) throw new UserError(`A quiz has 1 to ${MAX_QUIZ_QUESTIONS} questions.`);
  const group = resolveTargetGroup(request, options.group);
  const topic = resolveTopic(options.topic, classContext.topics);
  const audience = { roles: group ? [group.role] : [] };
  const slots = await selectSlotsForTopics(
    request,
    [topic],
    count,
    classContext.getSyllabus(audience),
    classContext.findCurriculum(audience),
  );
  const draft = await createAssignmentDraft(request, {
    title: truncateText(
      `Quiz: ${request.classContext.getGroupCourse(group?.role).getTopicName(topic)}`,
      MAX_ASSIGNMENT_TITLE_LENGTH,
    ),
    slots: slots.map((slot) => ({ ...slot, skipsHeadsUp: true })),
    groupRole: group?.role ?? null,
    holdsSolutions: true,
  });
  return watchQuiz(request, await publishAssignment(request, draft));
}

/** Directs the live updates of `quiz` to the reply to `request`. Each interaction's token lasts 15 minutes. */
export const watchQuiz = (request: RequestContext, quiz: Assignment): Promise<Assignment> =>
  updateAssignment(request, quiz, {
    quiz: { ...quiz.quiz, replyHandle: request.replyHandle, watchedAt: request.app.now() },
  });

export async function requireLatestQuiz(request: RequestContext): Promise<Assignment> {
  const quiz = (await listVisibleAssignments(request)).find(
    (assignment) => assignment.quiz && canManageGroup(request, assignment.groupRole),
  );
  if (quiz) return quiz;
  throw new UserError("You have no quiz yet. Name a topic to start one, as in /quiz topic: adding fractions.");
}

/** Assigns each student who made an error a worked example and two problems, on their own misconception if it has a name. */
export async function assignQuizWarmUps(request: RequestContext, result: QuizResult): Promise<Assignment> {
  const { quiz, questions } = result;
  const studentIds = listStudentsWithErrors(result);
  const [hardest] = questions.toSorted((a, b) => b.answerCount - b.correctCount - (a.answerCount - a.correctCount));
  if (!hardest || !quiz.quiz || studentIds.size === 0)
    throw new UserError("Nobody made an error, so nobody needs a warm-up.");
  const { item, concept, question } = hardest.slot;
  const slot = { item, concept, question, traps: listQuizMisconceptions(result) };
  const plan = {
    title: truncateText(`Warm-up after ${lowerCaseInitial(quiz.title)}`, MAX_ASSIGNMENT_TITLE_LENGTH),
    slots: [
      { ...slot, withExample: true },
      { ...slot, skipsHeadsUp: true },
    ],
    groupRole: quiz.groupRole,
  };
  const draft = await createAssignmentDraft(request, plan, new Map([...studentIds].map((id) => [id, []])));
  const warmUps = await publishAssignment(request, { ...draft, hasChosenStudents: true });
  await updateAssignment(request, quiz, { quiz: { ...quiz.quiz, warmUpId: warmUps.id } });
  return warmUps;
}
