// Moodle's STACK questions, whose text and keys are computed by Maxima.
import type { Element } from "domhandler";
import { formatLatex } from "../../../math/syntax/format-latex.ts";
import { formatText } from "../../../math/syntax/format-text.ts";
import type { AnswerFields } from "../answer-keys.ts";
import { BLANK, combineBlanks, createTrueFalseAnswer } from "../answer-keys.ts";
import { listChildren } from "../markup/xml.ts";
import { MaximaSession } from "./maxima.ts";
import { getField, type UnlabeledProblem } from "./moodle-elements.ts";

const INPUT_TAG = /\[\[input:(\w+)\]\]/g;
const MAX_EXPRESSION_COUNT = 60;

/** Replaces each {@expression@} in `text` that has a value. */
function fillExpressions(text: string, session: MaximaSession): string {
  let [isInFormula, expressionCount] = [false, 0];
  return text.replace(/\\[()[\]]|\{@([^@]+)@\}|\{#([^#]+)#\}/g, (match, typeset?: string, plain?: string) => {
    const source = typeset ?? plain;
    if (source === undefined) isInFormula = /[([]/.test(match);
    const node = source !== undefined && ++expressionCount <= MAX_EXPRESSION_COUNT && session.evaluate(source);
    if (!node) return match;
    const tex = formatLatex(node);
    return isInFormula ? `{${tex}}` : /^-?[\d.]+$/.test(tex) ? tex : `\\(${tex}\\)`;
  });
}

function parseInput(input: Element | undefined, session: MaximaSession | undefined): AnswerFields {
  const [type, source] = [getField(input, "type"), getField(input, "tans")];
  if (/^(?:true|false)$/.test(source)) return createTrueFalseAnswer(source === "true");
  if (/^[-+*/^()\d.]+$/.test(source)) return { key: source };
  const node = /^(?:algebraic|numerical|)$/.test(type) ? session?.evaluate(source) : undefined;
  return node ? { key: formatText(node) } : {};
}

export function parseStack(question: Element, stem: string): UnlabeledProblem {
  const template = stem.replace(INPUT_TAG, ` ${BLANK}`).replace(/\[\[(?:validation|feedback):\w+\]\]/g, "");
  const session = new MaximaSession();
  const isEvaluated = session.run(getField(question, "questionvariables"));
  // Without simplification, Maxima displays an expression in a form that `session` does not keep.
  const text =
    isEvaluated && getField(question, "questionsimplify") !== "0" ? fillExpressions(template, session) : template;
  if (/\{[@#]|\[\[|@\w+@/.test(text))
    return { question: template, defect: "It is a STACK question, whose values only Moodle can compute." };
  const inputs = listChildren(question, "input");
  const blanks = [...stem.matchAll(INPUT_TAG)].map(([, name]) =>
    parseInput(
      inputs.find((input) => getField(input, "name") === name),
      isEvaluated ? session : undefined,
    ),
  );
  const problem = combineBlanks(text, blanks);
  const warnings = [
    ...(problem.warnings ?? []),
    ...(session.isRandom ? ["It is a STACK question. I chose one set of its random values."] : []),
    ...(problem.key ? [] : ["It is a STACK question, whose key only Moodle can compute."]),
  ];
  return { ...problem, warnings };
}
