// Problem rendering shared by all cards.
import type { Problem } from "../course/problem.ts";
import { renderMathAsUnicode } from "../math/text/render-math.ts";
import type { Block } from "./card.ts";
import { filterTruthy } from "./text.ts";

type ProblemContent = Pick<Problem, "question" | "key" | "solution" | "choices">;

declare const disclosedBrand: unique symbol;

/** Content that a student may be shown, and is recorded as shown. Only app/disclosure.ts produces this type. */
export type Disclosed<T> = T & { readonly [disclosedBrand]: true };

export const getChoiceLetter = (index: number): string => String.fromCharCode("A".charCodeAt(0) + index);

export function renderQuestionBlocks({ question, choices }: ProblemContent): Block[] {
  const choiceLines = choices?.map((choice, index) => [
    { bold: getChoiceLetter(index) },
    `  ${renderMathAsUnicode(choice)}`,
  ]);
  return filterTruthy<Block>([renderMathAsUnicode(question), choiceLines && { list: choiceLines }]);
}

const KEY_SOURCE_NOTES: Partial<Record<string, string>> = {
  solver: "The key comes from my own solver, not from a teacher.",
  model:
    "The key comes from an AI model, and no teacher has checked it, so it can be wrong. You can dispute a mark in /history.",
};

export function renderKeySourceNote({ keySource }: Pick<Problem, "keySource">): Block | undefined {
  const aside = keySource && KEY_SOURCE_NOTES[keySource];
  return aside ? { aside } : undefined;
}

/** For a problem that awaits its answer: where its key is from, or that it has none. */
export const renderMarkingNote = (problem: Pick<Problem, "key" | "keySource">): Block | undefined =>
  problem.key
    ? renderKeySourceNote(problem)
    : { aside: "I can check your arithmetic and algebra here, but I can't mark the final answer yet." };

/** Renders a solution with no hold check or record, so only for a card that students cannot open. */
export function renderTeacherSolutionBlocks({ solution, key }: ProblemContent): Block[] {
  return filterTruthy<Block>([
    solution && { quote: renderMathAsUnicode(solution) },
    key && ["Answer: ", { bold: renderMathAsUnicode(key) }],
  ]);
}

export const renderSolutionBlocks = (problem: Disclosed<ProblemContent>): Block[] =>
  renderTeacherSolutionBlocks(problem);

export const renderWorkedExampleBlocks = (example: Disclosed<ProblemContent>): Block[] => [
  { heading: "Worked example" },
  ...renderQuestionBlocks(example),
  ...renderSolutionBlocks(example),
];

export const MODEL_WORDING_NOTE: Block = { aside: "Worded by an AI model, which can be wrong." };
