// Blackboard's older pool format, which ExamView and Respondus still export.
import type { Element } from "domhandler";
import type { AnswerFields } from "../answer-keys.ts";
import { createChoiceAnswer, createMatchingProblem, createTextAnswer, flagMissingKey } from "../answer-keys.ts";
import type { HtmlContext } from "../markup/html.ts";
import { convertHtml } from "../markup/html.ts";
import { findChild, getAttribute, getLocalName, getText, listChildren, listDescendants } from "../markup/xml.ts";
import type { QtiItem } from "./qti-1.ts";

export const isPoolQuestion = (element: Element): boolean => getLocalName(element).startsWith("question_");

function parseAnswer(item: Element, stem: string, readText: (parent: Element) => string): AnswerFields {
  const answers = listChildren(item, "answer");
  const links = listDescendants(item, "correctanswer");
  const findLink = (answer: Element) =>
    links.find((link) => getAttribute(link, "answer_id") === getAttribute(answer, "id"));
  const type = getLocalName(item).replace("question_", "");
  switch (type) {
    case "truefalse":
    case "multiplechoice":
    case "multipleanswer":
      return flagMissingKey(
        createChoiceAnswer(
          answers.map((answer) => ({ text: readText(answer), isCorrect: findLink(answer) !== undefined })),
        ),
      );
    case "fillinblank":
      return createTextAnswer(answers.map(readText));
    case "match": {
      const choices = new Map(
        listChildren(item, "choice").map((choice) => [getAttribute(choice, "id"), readText(choice)]),
      );
      const pairs = answers.map((answer) => ({
        prompt: readText(answer),
        match: choices.get(getAttribute(findLink(answer), "choice_id")) ?? "",
      }));
      return createMatchingProblem(stem, [...pairs, ...[...choices.values()].map((match) => ({ prompt: "", match }))]);
    }
    case "essay":
      return {};
    default:
      return { defect: `Its Blackboard question type, ${type}, is not one that I can mark.` };
  }
}

export function parsePoolQuestion(item: Element, context: HtmlContext): QtiItem {
  const readText = (parent: Element | undefined) => convertHtml(getText(findChild(parent, "text")), context);
  const stem = readText(findChild(item, "body"));
  const { question, ...fields } = { question: stem, ...parseAnswer(item, stem, readText) };
  return { question, fields, isQuestion: true };
}
