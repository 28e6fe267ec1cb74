// Moodle's embedded answers (cloze), such as {1:NUMERICAL:=5:0}.
import type { AnswerFields } from "../answer-keys.ts";
import {
  BLANK,
  combineAcceptedAnswers,
  combineBlanks,
  createChoiceAnswer,
  createPatternAnswer,
  parseNumericAnswer,
} from "../answer-keys.ts";

import { hasMath, isQuestion } from "../outline/classify-line.ts";

const CLOZE_FIELD = /\{\d*:([A-Z_]+):((?:\\.|\{(?:\\.|[^{}\\])*\}|[^{}\\])*)\}/gs;
const FIELD_MARK = "\ue110";

export const hasClozeField = (text: string): boolean => /\{\d*:[A-Z_]+:/.test(text);

function parseField(type: string, body: string, convertText: (html: string) => string): AnswerFields {
  const options = body
    .split(/(?<!\\)~/)
    .filter(Boolean)
    .map((entry) => {
      const [, equals, weight, text = ""] = /^\s*(?:(=)|%(-?[\d.,]+)%)?((?:\\.|&#|[^#\\])*)/s.exec(entry) ?? [];
      const isCorrect =
        Boolean(equals) || Number.parseFloat(weight ?? "") >= (/^(?:MR|MULTIRESPONSE)/.test(type) ? 1 : 100);
      return { text: convertText(text.replace(/\\([}#~/"])/g, "$1")), isCorrect };
    });
  const correctTexts = options.filter(({ isCorrect }) => isCorrect).map(({ text }) => text);
  if (type.startsWith("N")) return combineAcceptedAnswers(correctTexts.map(parseNumericAnswer));
  return /^(?:S|MW)/.test(type) ? createPatternAnswer(correctTexts) : createChoiceAnswer(options);
}

/** Returns one problem for each line of `html` that has fields, preceded by the earlier lines that have none. */
export function parseCloze(
  html: string,
  convertText: (html: string) => string,
): (AnswerFields & { question: string })[] {
  const fields: AnswerFields[] = [];
  const markedHtml = html.replace(CLOZE_FIELD, (_, type, body) => {
    fields.push(parseField(type, body, convertText));
    return FIELD_MARK;
  });
  const lines = convertText(markedHtml).split("\n");
  const lastIndex = lines.findLastIndex((line) => line.includes(FIELD_MARK));
  if (lastIndex < 0) return [{ question: lines.join("\n"), warnings: ["I found no embedded answer in it."] }];
  // A self-contained task on the line above a field is no context for a later field that has such a task too.
  const isTask = (index: number) =>
    lines[index + 1]?.includes(FIELD_MARK) && isQuestion(lines[index] ?? "") && hasMath(lines[index] ?? "");
  const listContext = (endIndex: number) =>
    lines
      .slice(0, endIndex)
      .filter(
        (line, index) => !line.includes(FIELD_MARK) && !(index < endIndex - 1 && isTask(index) && isTask(endIndex - 1)),
      );
  return lines.flatMap((line, index) => {
    const blanks = fields.splice(0, line.split(FIELD_MARK).length - 1);
    if (blanks.length === 0) return [];
    const question = [...listContext(index), line.replaceAll(FIELD_MARK, BLANK), ...lines.slice(lastIndex + 1)];
    return combineBlanks(question.join("\n"), blanks);
  });
}
