// The elements that Moodle's question types share.
import type { Element } from "domhandler";
import type { AnswerFields } from "../answer-keys.ts";
import { createChoiceAnswer, flagMissingKey } from "../answer-keys.ts";
import type { ImportedProblem } from "../imported-problem.ts";
import { findChild, getAttribute, getText, listChildren, listDescendants } from "../markup/xml.ts";

export type UnlabeledProblem = Omit<ImportedProblem, "label">;
export type TextReader = (element: Element | undefined) => string;

const getFraction = (answer: Element) =>
  Number.parseFloat(getAttribute(answer, "fraction") ?? getText(findChild(answer, "fraction"))) || 0;

export const getRawText = (element: Element | undefined): string => getText(findChild(element, "text") ?? element);
export const getField = (parent: Element | undefined, name: string): string => getRawText(findChild(parent, name));

export function listBestAnswers(question: Element): Element[] {
  const answers = listChildren(question, "answer");
  const maxFraction = answers.reduce((max, answer) => Math.max(max, getFraction(answer)), 0);
  return answers.filter((answer) => maxFraction > 0 && getFraction(answer) === maxFraction);
}

/** A numerical answer is in the question's unit whose multiplier is 1. */
export function applyUnit(question: Element, fields: AnswerFields): AnswerFields {
  const baseUnit = listDescendants(question, "unit").find((unit) => Number(getField(unit, "multiplier")) === 1);
  const unit = getField(baseUnit, "unit_name");
  return unit ? { ...fields, answerSpec: { ...fields.answerSpec, unit } } : fields;
}

export function parseChoices(question: Element, readText: TextReader): AnswerFields {
  const bestAnswers = listBestAnswers(question);
  const isSingle = !/^(?:false|0)$/i.test(getField(question, "single"));
  const options = listChildren(question, "answer").map((answer) => ({
    text: readText(answer),
    isCorrect: isSingle ? bestAnswers.includes(answer) : getFraction(answer) > 0,
  }));
  return flagMissingKey(createChoiceAnswer(options.filter(({ text }) => text)));
}
