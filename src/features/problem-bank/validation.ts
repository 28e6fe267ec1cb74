// Validation and normalization of custom problems.

import type { ClassContext } from "../../app/class-context.ts";
import { defineComputation } from "../../app/computation.ts";
import { normalizeName } from "../../course/concepts.ts";
import type { ConceptId } from "../../course/ids.ts";
import { requireSingleConcept, resolveTopic } from "../../course/resolve-topic.ts";
import { findSkill } from "../../course/skills.ts";
import type { CustomProblemContent } from "../../db/custom-problems.ts";
import { listChoices } from "../../marking/answers/choices.ts";
import { canParseKey, findCorrectChoice, isAnswerCorrect } from "../../marking/answers/compare-answer.ts";
import { MAX_ANSWER_LENGTH } from "../../marking/answers/parse-key.ts";
import { findConflictingSolverKey, findSolverKey } from "../../marking/solver-key.ts";
import { UserError } from "../../shared/user-error.ts";
import { computeItemId } from "../../tracing/item.ts";

export const MAX_PROBLEM_TEXT_LENGTH = 2000;
const MAX_CHOICES = 8;
const MAX_CHOICE_LENGTH = 200;
const MAX_CONCEPTS = 5;

export type ProblemInput = Pick<
  CustomProblemContent,
  "question" | "key" | "solution" | "choices" | "answerSpec" | "defect"
>;

function findKeyError(problemInput: ProblemInput): string | undefined {
  const { key, choices } = problemInput;
  if (!key) return "It has no key, and I can't solve it myself.";
  if (key.length > MAX_ANSWER_LENGTH) return `Its key is longer than ${MAX_ANSWER_LENGTH} characters.`;
  if (findCorrectChoice(problemInput)) return undefined;
  if (choices) return `Its key, “${key}”, is not one of its choices, nor the letter of one.`;
  if (canParseKey(key) && isAnswerCorrect(problemInput, key)) return undefined;
  return `I can't read its key, “${key}”. Give only the final answer, such as 12 cm, 3/4 or x = 4.`;
}

function findTextError({ question, solution = "", choices }: ProblemInput): string | undefined {
  if (!/[\p{L}\p{N}]/u.test(question)) return "It has no question.";
  if (question.length > MAX_PROBLEM_TEXT_LENGTH)
    return `Its question is longer than ${MAX_PROBLEM_TEXT_LENGTH} characters.`;
  if (solution.length > MAX_PROBLEM_TEXT_LENGTH)
    return `Its solution is longer than ${MAX_PROBLEM_TEXT_LENGTH} characters.`;
  if (!choices) return undefined;
  if (choices.length < 2 || choices.length > MAX_CHOICES)
    return `It needs 2 to ${MAX_CHOICES} choices, or none. In a file, put | between them.`;
  if (choices.some((choice) => choice.length > MAX_CHOICE_LENGTH))
    return `One of its choices is longer than ${MAX_CHOICE_LENGTH} characters.`;
  return new Set(choices).size < choices.length ? "Two of its choices are the same." : undefined;
}

/**
 * Strips letter labels from `choices` and replaces `key` with the correct choice's text. An empty `key` is
 * filled by the solver. `fault` is the validation error, if any.
 */
export function validateProblemInput({
  question,
  key,
  solution,
  choices: inputChoices,
  answerSpec,
  defect,
}: ProblemInput): ProblemInput & Pick<CustomProblemContent, "fault" | "keySource" | "conflictingKey"> {
  const choices = inputChoices?.length ? listChoices({ question, key, choices: inputChoices }) : undefined;
  const teacherInput = { question, key, solution, choices, answerSpec, defect };
  const textError = defect ?? findTextError(teacherInput);
  const solverKey = textError || key ? undefined : findSolverKey(teacherInput);
  const problemInput = solverKey
    ? { ...teacherInput, key: solverKey.key, solution: solution || solverKey.solution }
    : teacherInput;
  const fault = textError ?? findKeyError(problemInput);
  const keyText = (!fault && choices && findCorrectChoice(problemInput)?.text) || problemInput.key;
  const conflictingKey =
    fault || solverKey || answerSpec?.tolerance ? undefined : findConflictingSolverKey({ question, key: keyText });
  return { ...problemInput, key: keyText, keySource: solverKey?.keySource, conflictingKey, fault };
}

export const VALIDATE_PROBLEM_COMPUTATION = defineComputation(import.meta.url, validateProblemInput);

/** The item id includes `choices` and `pictureId`: "Which is prime?" with different choices is a different problem. */
export const computeContentItemId = ({
  template,
  question,
  choices = [],
  pictureId,
}: ProblemInput & Partial<CustomProblemContent>): string =>
  computeItemId({
    template: template?.id,
    question: [question, ...choices, ...(pictureId ? [pictureId] : [])].join(" "),
  });

/** Finds the course concept or the class's own concept that `name` is, or else the concept of the skill that it is. */
export function findClassConcept({ course, settings }: ClassContext, name: string): ConceptId | undefined {
  const isSameName = (other: string) => normalizeName(other) === normalizeName(name);
  const findSkillTopic = () => course.topics.find(({ kind, names }) => kind === "skill" && names.some(isSameName));
  return (
    course.findConceptByName(name)?.id ??
    settings.ownConcepts.find((id) => isSameName(course.getName(id))) ??
    findSkill(findSkillTopic()?.skills[0])?.concept
  );
}

/** Returns the reason that a draft cannot be published, or undefined if it is valid. */
export function findPublishError(
  classContext: ClassContext,
  { fault, concepts }: CustomProblemContent,
): string | undefined {
  if (fault) return fault;
  if (concepts.length === 0) return "I can't tell which concept it needs. Choose one.";
  const unknownConcept = classContext.course.getNames(concepts).find((name) => !findClassConcept(classContext, name));
  return unknownConcept && `“${unknownConcept}” is not a concept of the course or of this class.`;
}

/** Parses `input` as concept names separated by newlines, semicolons, pipes or commas. */
export function parseConceptList(classContext: ClassContext, input: string): ConceptId[] {
  const names = input
    .split(/[\n;|]/)
    .flatMap((line) => (findClassConcept(classContext, line) ? [line] : line.split(",")));
  const resolveConcept = (name: string) =>
    findClassConcept(classContext, name) ??
    requireSingleConcept(classContext.course, resolveTopic(name.trim(), classContext.topics));
  const concepts = [...new Set(names.filter(normalizeName).map(resolveConcept))];
  if (concepts.length > 0 && concepts.length <= MAX_CONCEPTS) return concepts;
  throw new UserError(`Name 1 to ${MAX_CONCEPTS} concepts, the most central first.`);
}
