import type { AnswerForm } from "../../../course/answer-spec.ts";
import type { QuestionContext } from "../question/question-context.ts";

/** A required form, its test, and the request for an answer that fails the test. */
export type FormRule<Answer> = readonly [
  form: AnswerForm,
  isSatisfied: (typed: Answer, key: Answer) => boolean,
  request: string,
];

export function findFormRequest<Answer>(
  rules: readonly FormRule<Answer>[],
  typed: Answer,
  key: Answer,
  context: QuestionContext,
): string | undefined {
  return rules.find(
    ([form, isSatisfied]) => context.requiresForm(form, () => isSatisfied(key, key)) && !isSatisfied(typed, key),
  )?.[2];
}
