// Finds the Yes, No, True or False that starts an answer with a reason.

const YES_NO_QUESTION = /(?:^|[.:,]\s|\n)(?:is|are|does|do|did|can|will|would|has|was)\b(?:[^.?]|\.\d){0,300}\?/i;
const LEADING_VERDICT = /^(?:yes|no|true|false)(?=(?:[,.:;]| [-–—]| because) (?!or\b|no\b|false\b)[^?]+$)/i;

export const asksForVerdict = (question: string): boolean =>
  YES_NO_QUESTION.test(question) || /\btrue or false\b/i.test(question);

/** Returns the verdict of an `answer` such as "Yes, because 2 divides it", if `question` asks for one and no more. */
export function findVerdict(question: string, answer: string): string | undefined {
  const isOnlyTask =
    asksForVerdict(question) && question.split("?").length <= 2 && !/\bif (?:so|not)\b/i.test(question);
  return isOnlyTask && !/\byour?\b/i.test(answer) ? LEADING_VERDICT.exec(answer)?.[0] : undefined;
}
