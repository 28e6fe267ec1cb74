// Finds the answers that the response processing of a QTI 1.2 item rewards.
import type { Element } from "domhandler";
import type { AnswerFields } from "../answer-keys.ts";
import {
  combineAcceptedAnswers,
  createChoiceAnswer,
  createNumericAnswer,
  createRangeAnswer,
  createTextAnswer,
  flagMissingKey,
} from "../answer-keys.ts";
import type { HtmlContext } from "../markup/html.ts";
import { findChild, getAttribute, getText, listChildren, listDescendants } from "../markup/xml.ts";
import { hasAncestor, readMaterial } from "./qti-1-material.ts";

const FULL_SCORE = 100;

function computeScore(condition: Element): number {
  const setter = listChildren(condition, "setvar").find(
    (element) => !/incorrect|wrong/i.test(getAttribute(element, "varname") ?? ""),
  );
  const sign = getAttribute(setter, "action")?.toLowerCase() === "subtract" ? -1 : 1;
  // Blackboard awards "SCORE.max".
  return /max|^true$/i.test(getText(setter)) ? FULL_SCORE : Number(getText(setter)) * sign;
}

const isTitledCorrect = (condition: Element) =>
  [getAttribute(condition, "title"), getAttribute(findChild(condition, "displayfeedback"), "linkrefid")].some(
    (title) => title?.toLowerCase() === "correct",
  );

/** Lists the conditions that award marks, highest score first. Blackboard and Sakai may only title them "correct". */
export function listScoringConditions(item: Element): { condition: Element; score: number }[] {
  const conditions = listDescendants(item, "respcondition");
  const scored = conditions
    .map((condition) => ({ condition, score: computeScore(condition) }))
    .filter(({ score }) => score > 0);
  if (scored.length > 0) return scored.sort((a, b) => b.score - a.score);
  return conditions.filter(isTitledCorrect).map((condition) => ({ condition, score: FULL_SCORE }));
}

/** Lists the conditions that award the most marks for `response`, each as a function that lists its tests by name. */
function listBestConditions(item: Element, response: Element, isOnlyResponse: boolean) {
  // Brightspace identifies a group by `respident`, and a text field by its label.
  const identifiers = [response, ...listDescendants(findChild(response, "render_fib"), "response_label")].map(
    (element) => getAttribute(element, "ident") ?? getAttribute(element, "respident"),
  );
  const scoring = listScoringConditions(item)
    .map(({ condition, score }) => ({
      score,
      listTests: (...names: string[]) =>
        listDescendants(condition, ...names).filter(
          (test) =>
            !hasAncestor(test, "not") && (isOnlyResponse || identifiers.includes(getAttribute(test, "respident"))),
        ),
    }))
    .filter(({ listTests }) => listTests("varequal", "vargte", "vargt", "varsubstring").length > 0);
  const isMultiple = getAttribute(response, "rcardinality")?.toLowerCase() === "multiple";
  return scoring.filter(({ score }) => isMultiple || score === scoring[0]?.score).map(({ listTests }) => listTests);
}

/** Lists the values of `response` that earn the most marks. */
export const listCorrectValues = (item: Element, response: Element, isOnlyResponse: boolean): string[] =>
  listBestConditions(item, response, isOnlyResponse).flatMap((listTests) =>
    listTests("varequal", "varsubstring").map(getText),
  );

function parseTypedResponse(item: Element, response: Element, isOnlyResponse: boolean): AnswerFields {
  const values = listCorrectValues(item, response, isOnlyResponse);
  const conditions = listBestConditions(item, response, isOnlyResponse);
  const getValue = (...names: string[]) => getText(conditions[0]?.(...names)[0]);
  const [min, max] = [Number.parseFloat(getValue("vargte", "vargt")), Number.parseFloat(getValue("varlte", "varlt"))];
  if (values.length === 0 && Number.isFinite(min) && !Number.isFinite(max))
    return { defect: `It accepts every number above ${min}, and I can mark only a bounded range.` };
  if (!Number.isFinite(min + max)) return createTextAnswer(values);
  const exactValue = getValue("varequal");
  const answer = exactValue ? createNumericAnswer(exactValue, (max - min) / 2) : createRangeAnswer(min, max);
  if (conditions.length === 1) return answer;
  return {
    ...combineAcceptedAnswers([answer, ...values.map((value) => createNumericAnswer(value, 0))]),
    warnings: [`It accepts ${conditions.length} ranges of answers. I used the first, and the others' exact values.`],
  };
}

export function parseResponse(
  item: Element,
  response: Element,
  isOnlyResponse: boolean,
  context: HtmlContext,
): AnswerFields {
  const labels = listDescendants(response, "render_choice").flatMap((render) =>
    listDescendants(render, "response_label"),
  );
  if (labels.length === 0) return parseTypedResponse(item, response, isOnlyResponse);
  const texts = labels.map((label) => readMaterial(label, context) || getText(label));
  // Canvas lists the accepted answers of a blank as choices.
  if (getText(findChild(item, "itemmetadata")).includes("fill_in_multiple_blanks")) return createTextAnswer(texts);
  const values = listCorrectValues(item, response, isOnlyResponse);
  const identifiers = labels.map((label) => getAttribute(label, "ident") ?? "");
  // ILIAS tests the text of a menu's option, in a response of the string type.
  const testsText =
    response.name.endsWith("response_str") || !identifiers.some((identifier) => values.includes(identifier));
  const options = texts.map((text, index) => ({
    text,
    isCorrect: values.includes(testsText ? text : (identifiers[index] ?? "")),
  }));
  return flagMissingKey(createChoiceAnswer(options));
}
