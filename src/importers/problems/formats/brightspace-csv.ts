// Brightspace's question library CSV, in which each row is one field of a question and "NewQuestion" starts the next.
import type { Annotations } from "../annotations.ts";
import type { AnswerFields } from "../answer-keys.ts";
import {
  createChoiceAnswer,
  createMatchingProblem,
  createOrderingProblem,
  createTextAnswer,
  createTrueFalseAnswer,
  flagMissingKey,
} from "../answer-keys.ts";
import type { ImportedProblem, ParsedProblems } from "../imported-problem.ts";
import { convertCell } from "./sheet-cells.ts";

type FieldLister = (name: string) => string[][];

const getFieldName = (cells: unknown[]) => String(cells[0]).trim().toLowerCase();

function parseAnswer(type: string, question: string, listFields: FieldLister): AnswerFields {
  const listWeighted = (name: string) => {
    const entries = listFields(name).map(([weight, text = ""]) => ({ weight: Number(weight), text }));
    const maxWeight = entries.reduce((max, { weight }) => Math.max(max, weight), 0);
    return entries.map(({ text, weight }) => ({
      text,
      isCorrect: weight > 0 && (type === "MS" || weight === maxWeight),
    }));
  };
  const getWeight = (name: string) => Number(listFields(name)[0]?.[0] ?? 0);
  switch (type) {
    case "MC":
    case "MS":
      return flagMissingKey(createChoiceAnswer(listWeighted("option")));
    case "TF":
      return getWeight("true") === getWeight("false")
        ? flagMissingKey({ choices: ["True", "False"] })
        : createTrueFalseAnswer(getWeight("true") > getWeight("false"));
    case "SA":
      if (listFields("answer").some(([, , flag]) => flag === "regexp"))
        return { warnings: ["Its key is a regular expression, which I left out."] };
      return createTextAnswer(listWeighted("answer").flatMap(({ text, isCorrect }) => (isCorrect ? text : [])));
    case "O":
      return createOrderingProblem(
        question,
        listFields("item").map(([text = ""]) => text),
      );
    case "M": {
      const prompts = new Map(listFields("choice").map(([number, text]) => [number, text]));
      const pairs = listFields("match").map(([number, match = ""]) => ({ prompt: prompts.get(number) ?? "", match }));
      return createMatchingProblem(question, pairs);
    }
    default:
      return {};
  }
}

function parseQuestion(rows: unknown[][], annotations: Annotations): Omit<ImportedProblem, "label"> {
  const rowsByName = Map.groupBy(rows, getFieldName);
  const listFields: FieldLister = (name) =>
    rowsByName.get(name)?.map((cells) => cells.slice(1).map((cell) => convertCell(cell, annotations))) ?? [];
  const getField = (name: string) => listFields(name)[0]?.[0] ?? "";
  const picture = getField("image") && annotations.addMissingPicture("the sheet only links to it");
  const question = (getField("questiontext") || getField("title")) + picture;
  return {
    question,
    ...parseAnswer(getField("newquestion").toUpperCase(), question, listFields),
    solution: getField("answerkey") || getField("feedback"),
  };
}

/** Returns undefined if `rows` are not in this format. */
export function readBrightspaceRows(rows: unknown[][], annotations: Annotations): ParsedProblems | undefined {
  const startIndexes = rows.flatMap((cells, index) => (getFieldName(cells) === "newquestion" ? index : []));
  if (startIndexes.length === 0) return undefined;
  const problems = startIndexes.map((start, index) => ({
    label: String(index + 1),
    line: start + 1,
    ...parseQuestion(rows.slice(start, startIndexes[index + 1]), annotations),
  }));
  return { problems, leftOut: [], warnings: [] };
}
