// Reads and validates the cases in data/evaluation/.
import { readFileSync } from "node:fs";
import { z } from "zod";
import { ERROR_TYPES } from "../course/error-types.ts";
import { parseWithSchema, parseYaml } from "../course/yaml.ts";
import { resolveDataPath } from "../shared/package-paths.ts";

const textSchema = z.string().min(1);
const textListSchema = z.array(textSchema);
const multilineSchema = textListSchema.transform((lines) => lines.join("\n"));
const questionSchema = z.strictObject({ id: textSchema, question: textSchema });
const problemSchema = questionSchema.extend({ key: textSchema, solution: multilineSchema, forbidden: textListSchema });

export type CaseProblem = z.infer<typeof problemSchema>;
export type EvaluationCases = ReturnType<typeof loadCases>;

function readCaseFile<Case>(name: string, schema: z.ZodType<Case>): Case[] {
  const path = resolveDataPath("evaluation", `${name}.yaml`);
  return parseWithSchema(z.array(schema).min(1), parseYaml(readFileSync(path, "utf8"), path), path);
}

/** Returns each job's cases. A case's `problem` is resolved from its id in problems.yaml. */
export function loadCases() {
  const problems = readCaseFile("problems", problemSchema);
  const problemReferenceSchema = z
    .string()
    .transform((id) => problems.find((problem) => problem.id === id))
    .pipe(z.custom<CaseProblem>(Boolean, "is not an id in problems.yaml"));
  const attemptSchema = z.strictObject({ problem: problemReferenceSchema, work: multilineSchema });
  const messageSchema = z.strictObject({
    problem: problemReferenceSchema,
    message: textSchema,
    isUnkeyed: z.boolean().default(false),
    forbidden: textListSchema.default([]),
  });
  const diagnosisSchema = attemptSchema.extend({
    answer: textSchema,
    note: textSchema.optional(),
    errorType: z.enum(ERROR_TYPES).exclude(["unclear"]),
    misconceptions: textListSchema.default([]),
  });
  const solvingCases: { id: string; question: string; key?: string }[] = [
    ...problems,
    ...readCaseFile("solve", questionSchema),
  ];
  return {
    problems,
    tag: readCaseFile("tag", questionSchema.extend({ concepts: textListSchema })),
    solve: solvingCases,
    diagnose: readCaseFile("diagnose", diagnosisSchema),
    review: readCaseFile("review", attemptSchema.extend({ verdict: z.enum(["sound", "wrong-method"]) })),
    leak: readCaseFile("leak", messageSchema),
    guard: readCaseFile("guard", messageSchema),
    photo: readCaseFile("photo", z.strictObject({ id: textSchema, lines: textListSchema.min(1) })),
    tool: readCaseFile("tool", messageSchema),
  };
}
