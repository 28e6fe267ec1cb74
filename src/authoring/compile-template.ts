import type { ConceptId } from "../course/ids.ts";
import type { Problem, WrongAnswer } from "../course/problem.ts";
import type { Template } from "../course/template.ts";
import { findSolverKey } from "../marking/solver-key.ts";
import { UserError } from "../shared/user-error.ts";
import { compileDiagram } from "./diagrams/compile.ts";
import { compileExpression, compileText } from "./expressions/compile.ts";
import type { Expression } from "./expressions/scope.ts";
import { requireBoolean } from "./expressions/value.ts";

/** A `Problem` generated from a template, for which these optional fields are always set. */
export type GeneratedProblem = Problem &
  Required<Pick<Problem, "key" | "solution" | "hints" | "wrongAnswers" | "template">>;

export interface CompiledVariables {
  derivedVariables: Map<string, Expression>;
  conditions: Expression<boolean>[];
  variableNames: Set<string>;
}

interface CompiledTemplate extends CompiledVariables {
  renderProblem: Expression<GeneratedProblem>;
}

const compiledTemplateCache = new WeakMap<Template, CompiledTemplate>();

function compileWrongAnswer(wrongAnswer: Template["wrong"][number], concepts: ConceptId[], variableNames: Set<string>) {
  const answer = compileText(wrongAnswer.answer, variableNames);
  const feedback = compileText(wrongAnswer.feedback, variableNames);
  const { type, misconception } = wrongAnswer;
  const missing = wrongAnswer.missing ? [wrongAnswer.missing] : concepts.slice(0, 1);
  const cause = type ? { type, missing: [] } : { type: "wrong-concept" as const, missing, misconception };
  const renderWrongAnswer: Expression<WrongAnswer> = (scope) => ({
    answer: answer(scope),
    feedback: feedback(scope),
    ...cause,
  });
  return renderWrongAnswer;
}

type AnswerFields = Required<Pick<Problem, "key" | "solution" | "hints">>;

function solveDraw(question: string): AnswerFields {
  const solverKey = findSolverKey({ question });
  if (!solverKey) throw new UserError(`the template has no key, and the solver cannot solve "${question}"`);
  return { key: solverKey.key, solution: solverKey.solution, hints: solverKey.hints };
}

function compileAnswerFields(template: Template, variableNames: Set<string>): Expression<AnswerFields> {
  const compileField = (source: string) => compileText(source, variableNames);
  if (template.key === undefined) {
    const question = compileField(template.question);
    return (scope) => solveDraw(question(scope));
  }
  const key = compileField(template.key);
  const solution = (template.solution ?? []).map(compileField);
  const hints = (template.hints ?? []).map(compileField);
  return (scope) => ({
    key: key(scope),
    solution: solution.map((step) => step(scope)).join("\n"),
    hints: hints.map((hint) => hint(scope)),
  });
}

function compileProblem(template: Template, variableNames: Set<string>): Expression<GeneratedProblem> {
  const compileField = (source: string) => compileText(source, variableNames);
  const question = compileField(template.question);
  const renderAnswerFields = compileAnswerFields(template, variableNames);
  const choices = template.choices?.map(compileField);
  const diagram = template.diagram && compileDiagram(template.diagram, variableNames);
  const wrongAnswers = template.wrong.map((wrongAnswer) =>
    compileWrongAnswer(wrongAnswer, template.concepts, variableNames),
  );
  return (scope) => ({
    template: template.id,
    concepts: [...template.concepts],
    skills: template.skills,
    difficulty: template.difficulty,
    question: question(scope),
    ...renderAnswerFields(scope),
    wrongAnswers: wrongAnswers.map((wrongAnswer) => wrongAnswer(scope)),
    ...(choices && { choices: choices.map((choice) => choice(scope)) }),
    ...(diagram && { diagram: diagram(scope) }),
    ...(template.answerSpec && { answerSpec: template.answerSpec }),
  });
}

export function compileVariables(template: Template): CompiledVariables {
  const variableNames = new Set(Object.keys(template.draw));
  const derivedVariables = new Map<string, Expression>();
  for (const [name, source] of Object.entries(template.let)) {
    if (variableNames.has(name)) throw new UserError(`"${name}" is in both \`draw\` and \`let\``);
    derivedVariables.set(
      name,
      compileExpression(source, variableNames, (value) => value),
    );
    // A variable is in scope only after its own definition, which rules out circular definitions.
    variableNames.add(name);
  }
  const conditions = template.require.map((source) => compileExpression(source, variableNames, requireBoolean));
  return { derivedVariables, conditions, variableNames };
}

/** Returns the expressions of `template` as functions. They are compiled on the first call and cached. */
export function getCompiledTemplate(template: Template): CompiledTemplate {
  return compiledTemplateCache.getOrInsertComputed(template, () => {
    const variables = compileVariables(template);
    return { ...variables, renderProblem: compileProblem(template, variables.variableNames) };
  });
}
