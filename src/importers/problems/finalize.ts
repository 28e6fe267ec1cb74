// Resolves the annotations that readers embed in text, and flags what is incomplete.
import { stripVTControlCharacters } from "node:util";
import { type Annotations, describeMissingPicture, stripAnnotations } from "./annotations.ts";
import type { ImportedProblem, ParsedProblems } from "./imported-problem.ts";
import { describeOmission } from "./imported-problem.ts";
import type { PictureStacker } from "./stack-pictures.ts";
import { createPictureStacker } from "./stack-pictures.ts";

const FIGURE = "(?:diagram|figure|picture|image|graph|chart|histogram|grid|number line|spinner|shape|plot|map)s?";
const FIGURE_REFERENCE = new RegExp(
  [
    `\\b${FIGURE} (?:below|above|shown|opposite|(?:on|at|to) the (?:right|left))`,
    `\\b(?:the|this) (?:following |accompanying |bar |pie |venn |scatter )?${FIGURE} (?:shows?|represents?)\\b`,
    `\\b(?:the following|accompanying) ${FIGURE}|\\b(?:in|on|from) the (?:diagram|picture)\\b|\\b(?:pictured|graphed) (?:below|above)`,
    "\\b(?:triangle|rectangle|circle|polygon|parallelogram|trapezium|trapezoid|prism|cuboid|cylinder|cone|solid)s? (?:below|above|shown)\\b",
    "\\bas shown(?:[.,]| in the (?:\\w+ )?fig)|\\bin the (?:given |adjoining )?figure\\b|\\bci-contre\\b|如图",
  ].join("|"),
  "i",
);
const FORMATTING_REFERENCE = /\b(?:underlined|highlighted|circled|bold) (?:digit|number|figure|term|value)s?\b/i;
const UNDECODED_CHARACTER = /[\ufffd\ue000-\uf8ff]/;

export const refersToFigure = (text: string): boolean => FIGURE_REFERENCE.test(text);

const normalizeText = (text: string): string =>
  stripVTControlCharacters(stripAnnotations(text))
    .replace(/[\u200b\ufeff]|(?!\s)\p{Cc}/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();

function findChoiceDefect(choices: string[], annotations: Annotations): string | undefined {
  const isPicture = (choice: string) => !normalizeText(choice) && annotations.list(choice).length > 0;
  return choices.some(isPicture) ? describeMissingPicture("its choices are pictures") : undefined;
}

async function finalizeProblem(problem: ImportedProblem, annotations: Annotations, stackPictures: PictureStacker) {
  const embedded = annotations.list([problem.question, ...(problem.choices ?? [])].join());
  const pictures = embedded.flatMap((annotation) => ("picture" in annotation ? [annotation.picture] : []));
  const picture = pictures.length > 0 ? await stackPictures(pictures) : undefined;
  const question = normalizeText(problem.question) || (embedded.length > 0 ? "See the picture." : "");
  const [defect] = [
    findChoiceDefect(problem.choices ?? [], annotations),
    ...embedded.map((annotation) => "defect" in annotation && annotation.defect),
    pictures.length > 0 && !picture && describeMissingPicture("it is not a PNG, JPEG, GIF, WebP or TIFF image"),
    !picture && refersToFigure(question) && "It refers to a picture that I did not find in the file.",
    problem.defect,
  ].filter((text) => typeof text === "string");
  const [key, choices] = [normalizeText(problem.key ?? "") || undefined, problem.choices?.map(normalizeText)];
  const warnings = [
    ...(key && choices?.length && !choices.includes(key) && !defect
      ? [`Its key, ${key}, is not one of its choices.`]
      : []),
    ...(problem.warnings ?? []),
    ...embedded.flatMap((annotation) => ("warning" in annotation ? [annotation.warning] : [])),
    ...(FORMATTING_REFERENCE.test(question) && !picture && !/\\(?:underline|mathbf|boxed)|\u0332/.test(question)
      ? ["It refers to formatting that students will not see. Name the digit or number in words."]
      : []),
    ...(UNDECODED_CHARACTER.test(question) ? ["Some of its symbols could not be read."] : []),
  ];
  return {
    ...problem,
    question,
    key,
    solution: normalizeText(problem.solution ?? "") || undefined,
    choices,
    picture,
    defect,
    warnings: warnings.length > 0 ? [...new Set(warnings)] : undefined,
  };
}

export async function finalizeProblems(parsed: ParsedProblems, annotations: Annotations): Promise<ParsedProblems> {
  const stackPictures = createPictureStacker();
  const problems: ImportedProblem[] = [];
  const leftOut = [...parsed.leftOut];
  for (const problem of parsed.problems) {
    const finalProblem = await finalizeProblem(problem, annotations, stackPictures);
    if (finalProblem.question) problems.push(finalProblem);
    else leftOut.push(describeOmission(`Problem ${problem.label}`, "it has no text"));
  }
  return { problems, leftOut, warnings: parsed.warnings };
}
