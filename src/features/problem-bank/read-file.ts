import { hash } from "node:crypto";
import { generateProblem } from "../../authoring/generate-problem.ts";
import { validateTemplate } from "../../authoring/validate-template.ts";
import type { Course } from "../../course/course.ts";
import { parseTemplates, type Template } from "../../course/template.ts";
import type { CustomProblemContent } from "../../db/custom-problems.ts";
import type { ParsedProblems } from "../../importers/problems/imported-problem.ts";
import { readProblems } from "../../importers/problems/registry.ts";
import { openFile, readTextChunks } from "../../importers/source.ts";
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import { UserError } from "../../shared/user-error.ts";
import { normalizeFileName } from "./file-name.ts";
import { type ProblemInput, validateProblemInput } from "./validation.ts";

const MAX_PICTURE_BYTES = 25 * BYTES_PER_MB;
const VALIDATION_SAMPLE_COUNT = 100;

export interface UploadedFile {
  name: string;
  bytes: Uint8Array;
}

/** A problem as supplied by the teacher. `concepts` and `difficulty` may be missing. */
export type UntaggedProblem = ProblemInput & Partial<CustomProblemContent>;

/** Built-in template ids contain no colon, so an id with the "own:" prefix cannot collide with one. */
const getCustomTemplateId = (template: Template) => `own:${template.id}`;

function convertTemplateToProblem(sourceTemplate: Template): UntaggedProblem {
  const [validationError] = validateTemplate(sourceTemplate, VALIDATION_SAMPLE_COUNT);
  const { question, key = "" } = validationError ? sourceTemplate : generateProblem(sourceTemplate, 0);
  const template = { ...sourceTemplate, id: getCustomTemplateId(sourceTemplate) };
  return {
    question,
    key,
    template,
    concepts: sourceTemplate.concepts,
    difficulty: sourceTemplate.difficulty,
    fault: validationError,
  };
}

async function readTemplates(course: Course, file: UploadedFile): Promise<UntaggedProblem[]> {
  let text = "";
  for await (const chunk of readTextChunks(await openFile(file))) text += chunk;
  return parseTemplates(course, text, file.name).map(convertTemplateToProblem);
}

export interface ValidatedProblemFile extends Omit<ParsedProblems, "problems"> {
  problems: UntaggedProblem[];
  /** PNGs, by picture id. */
  pictures: Map<string, Uint8Array>;
}

export async function readProblemFile(course: Course, file: UploadedFile): Promise<ValidatedProblemFile> {
  const pictures = new Map<string, Uint8Array>();
  if (/\.ya?ml$/i.test(file.name)) {
    const templates = await readTemplates(course, file);
    if (templates.length === 0) throw new UserError(`${file.name} has no problems in it.`);
    return { problems: templates, pictures, leftOut: [], warnings: [] };
  }
  const parsed = await readProblems(course, file);
  const problems = parsed.problems.map(({ picture, key = "", ...problem }) => {
    const pictureId = picture && hash("sha256", picture).slice(0, 32);
    if (picture && pictureId) pictures.set(pictureId, picture);
    return {
      ...problem,
      ...validateProblemInput({ ...problem, key }),
      pictureId,
      sourceName: normalizeFileName(file.name),
    };
  });
  if (pictures.values().reduce((sum, png) => sum + png.length, 0) > MAX_PICTURE_BYTES)
    throw new UserError(
      `The pictures of ${file.name} exceed ${MAX_PICTURE_BYTES / BYTES_PER_MB} MB. Split it into smaller files.`,
    );
  return { ...parsed, problems, pictures };
}
