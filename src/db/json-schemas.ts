// The stored format of each JSON column. The property names and enum values are released: changing one requires a
// migration. The schemas have no length or range limits, because a stored row must outlive the input limits of the
// release that wrote it.
import { z } from "zod";
import { STEP_ERRORS } from "../marking/steps/step-result.ts";

const stringsSchema = z.array(z.string());
const slipTypeSchema = z.enum(["calculation", "incomplete", "careless", "misread"]);
const errorTypeSchema = z.enum(["wrong-concept", "missing-concept", ...slipTypeSchema.options, "unclear"]);
const taggedBySchema = z.enum(["template", "built-in", "model", "file", "teacher"]);
const tagsShape = { concepts: stringsSchema, difficulty: z.number() };

const settingsSchema = z.object({
  teacherRole: z.string().nullable(),
  timeZone: z.string(),
  syllabus: stringsSchema,
  curriculum: z.string().optional(),
  ownConcepts: stringsSchema,
  useModel: z.boolean(),
  helpContact: z.string().nullable(),
  digestChannel: z.string().nullable(),
  groups: z.array(
    z.object({
      role: z.string(),
      name: z.string(),
      teachers: stringsSchema,
      curriculum: z.string().optional(),
      syllabus: stringsSchema,
      digestChannel: z.string().nullable(),
    }),
  ),
  paused: stringsSchema,
});

const wrongAnswerSchema = z.object({
  answer: z.string(),
  type: errorTypeSchema,
  missing: stringsSchema,
  misconception: z.string().optional(),
  feedback: z.string(),
});

const answerSpecSchema = z.object({
  type: z
    .enum(["quantity", "expression", "equation", "range", "list", "vector", "ratio", "remainder", "time", "words"])
    .optional(),
  forms: z
    .array(
      z.enum([
        "fraction",
        "mixed-number",
        "improper-fraction",
        "decimal",
        "percentage",
        "digits",
        "standard-form",
        "prime-factors",
        "index-form",
        "single-power",
        "rationalised",
        "exact",
        "factorised",
        "expanded",
        "completed-square",
        "partial-fractions",
        "single-fraction",
        "single-logarithm",
        "positive-exponents",
        "simplified",
      ]),
    )
    .optional(),
  unit: z.string().optional(),
  tolerance: z
    .union([
      z.object({ kind: z.enum(["decimal-places", "significant-figures"]), count: z.number() }),
      z.object({ kind: z.literal("multiple"), step: z.number(), unit: z.string().optional() }),
      z.object({ kind: z.enum(["absolute", "relative"]), error: z.number() }),
    ])
    .optional(),
  alternatives: stringsSchema.optional(),
  isOrdered: z.boolean().optional(),
  angleMode: z.enum(["radians", "degrees"]).optional(),
});

const keySourceSchema = z.literal("solver").optional();
const problemDetailsSchema = z.object({
  keySource: z.enum(["solver", "model", "confirmed"]).optional(),
  answerSpec: answerSpecSchema.optional(),
  solution: z.string().optional(),
  choices: stringsSchema.optional(),
  hints: stringsSchema.optional(),
  wrongAnswers: z.array(wrongAnswerSchema).optional(),
  skills: stringsSchema.optional(),
  traps: stringsSchema.optional(),
  testedMisconception: z.string().optional(),
  diagram: z.string().optional(),
  pictureId: z.string().optional(),
});

const candidatesSchema = z.array(z.object({ misconceptions: stringsSchema, probability: z.number() }));
const errorCauseShape = {
  attempt: z.number(),
  errorType: errorTypeSchema.nullable(),
  missing: stringsSchema,
  candidates: candidatesSchema.optional(),
};
const importedRowSchema = z.object({
  studentId: z.string(),
  origin: z.string(),
  at: z.number().nullable(),
  answer: z.string(),
  work: z.string(),
  note: z.string(),
  correct: z.boolean().nullable(),
  errorType: errorTypeSchema.nullable(),
  wrongLine: z.number().nullable(),
  step: z.string().nullable(),
  missing: stringsSchema,
  misconception: z.string().nullable(),
  candidates: candidatesSchema.optional(),
  feedback: z.string().nullable(),
  markedBy: z.enum(["checker", "model", "student", "file", "teacher"]),
  problem: problemDetailsSchema.extend({
    item: z.string(),
    template: z.string().optional(),
    question: z.string(),
    key: z.string().optional(),
    concepts: stringsSchema,
    difficulty: z.number().optional(),
    taggedBy: taggedBySchema,
  }),
});
const evidenceSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("attempt"),
    student: z.string(),
    item: z.object({
      id: z.string(),
      concepts: stringsSchema,
      difficulty: z.number().nullable(),
      rated: z.boolean(),
      trickiness: z.number().optional(),
      skills: stringsSchema.optional(),
      traps: stringsSchema.optional(),
    }),
    at: z.number().nullable(),
    correct: z.boolean(),
    aided: z.boolean(),
    forecast: z
      .object({
        pWrong: z.number(),
        traps: stringsSchema.optional(),
        headsUpConcept: z.string().optional(),
        warmedUp: z.boolean(),
      })
      .optional(),
    ...errorCauseShape,
  }),
  z.object({ kind: z.literal("diagnosis"), student: z.string(), ...errorCauseShape }),
  z.object({
    kind: z.literal("heads-up"),
    student: z.string(),
    concept: z.string(),
    quoted: z.number().nullable(),
    misconception: z.string().optional(),
    at: z.number().optional(),
  }),
  z.object({ kind: z.literal("warm-up-passed"), student: z.string(), concept: z.string() }),
]);

const scalarSchema = z.union([z.number(), z.string(), z.boolean()]);
const variableValueSchema = z.union([scalarSchema, z.array(scalarSchema)]);
const variableSourceSchema = z.union([
  z.literal("person"),
  z.object({ from: z.number(), to: z.number(), step: z.number().optional(), count: z.number().optional() }),
  z.array(z.union([variableValueSchema, z.record(z.string(), variableValueSchema)])),
]);

const diagramShapeSchema = z.object({
  shape: z.enum([
    "polygon",
    "line",
    "text",
    "number-line",
    "bar-chart",
    "histogram",
    "pie-chart",
    "box-plot",
    "dot-plot",
    "table",
    "tree",
    "venn",
    "axes",
    "point",
    "arrow",
    "curve",
    "region",
    "circle",
    "sector",
    "circle-points",
    "chords",
    "tangent",
    "dot",
    "equal-marks",
    "parallel-marks",
    "cuboid",
    "cylinder",
    "cone",
    "sphere",
  ]),
  points: z.string().optional(),
  size: z.string().optional(),
  formula: z.string().optional(),
  labels: stringsSchema.optional(),
  corners: stringsSchema.optional(),
  angles: stringsSchema.optional(),
  dashed: z.boolean().optional(),
  shaded: z.boolean().optional(),
});

const templateSchema = z.object({
  id: z.string(),
  ...tagsShape,
  skills: stringsSchema.optional(),
  topics: stringsSchema,
  draw: z.record(z.string(), variableSourceSchema),
  let: z.record(z.string(), z.string()),
  require: stringsSchema,
  question: z.string(),
  key: z.string().optional(),
  answerSpec: answerSpecSchema.optional(),
  choices: stringsSchema.optional(),
  solution: stringsSchema.optional(),
  hints: stringsSchema.optional(),
  wrong: z.array(
    z.object({
      answer: z.string(),
      feedback: z.string(),
      misconception: z.string().optional(),
      missing: z.string().optional(),
      type: slipTypeSchema.optional(),
    }),
  ),
  diagram: z.array(diagramShapeSchema).optional(),
});

/** Maps "table.column" to the schema of its JSON text. */
export const JSON_COLUMN_SCHEMAS = {
  "classes.settings": settingsSchema.partial(),
  "students.roles": stringsSchema,
  "problems.concepts": stringsSchema,
  "problems.details": problemDetailsSchema,
  "tasks.forecast": z.object({
    pWrong: z.number(),
    pGap: z.number(),
    missing: stringsSchema,
    traps: stringsSchema.optional(),
  }),
  "tasks.headsUp": z.object({
    concept: z.string(),
    cite: z.number().nullable(),
    reason: z.enum(["trap", "skill", "own-work", "streak", "commonly-hard"]),
    misconception: z.string().optional(),
    skill: z.string().optional(),
  }),
  "tasks.example": problemDetailsSchema.extend({
    ...tagsShape,
    question: z.string(),
    key: z.string().optional(),
    template: z.string().optional(),
  }),
  "tasks.draft": z.object({ answer: z.string(), work: z.string(), refusal: z.string().nullable() }),
  "attempts.concepts": stringsSchema,
  "attempts.missing": stringsSchema,
  "attempts.candidates": candidatesSchema,
  "stagedAttempts.content": importedRowSchema,
  "replacedAttempts.content": importedRowSchema,
  "log.evidence": evidenceSchema,
  "turns.findings": z.array(
    z.object({
      line: z.string(),
      kind: z.enum(["chat", "valid", "unchecked", "false", "misconception", "value", "answer"]),
      result: z.string().optional(),
      known: wrongAnswerSchema.optional(),
      candidates: candidatesSchema.optional(),
      reason: z.enum(STEP_ERRORS).optional(),
      isChallenged: z.boolean().optional(),
      request: z.string().optional(),
      isIntermediate: z.boolean().optional(),
      precedingFalseLine: z.string().optional(),
    }),
  ),
  "assignments.slots": z.array(
    z.object({
      item: z.string(),
      concept: z.string(),
      question: z.string(),
      withExample: z.boolean().optional(),
      skipsHeadsUp: z.boolean().optional(),
      traps: stringsSchema.optional(),
    }),
  ),
  "assignments.quiz": z.object({ replyHandle: z.string(), watchedAt: z.number(), warmUpId: z.number().optional() }),
  "assignees.concepts": stringsSchema,
  "worksheets.sheet": z.object({
    problems: z.array(
      z.object({ ...tagsShape, label: z.string(), question: z.string(), item: z.string(), taggedBy: taggedBySchema }),
    ),
    leftOut: stringsSchema,
    warnings: stringsSchema.optional(),
  }),
  "uploads.obsoleteIds": z.array(z.number()),
  "ownProblems.content": z.object({
    ...tagsShape,
    question: z.string(),
    key: z.string(),
    solution: z.string().optional(),
    choices: stringsSchema.optional(),
    template: templateSchema.optional(),
    taggedBy: taggedBySchema,
    keySource: keySourceSchema,
    conflictingKey: z.string().optional(),
    line: z.number().optional(),
    fault: z.string().optional(),
    answerSpec: answerSpecSchema.optional(),
    pictureId: z.string().optional(),
    label: z.string().optional(),
    sourceName: z.string().optional(),
    warnings: stringsSchema.optional(),
    defect: z.string().optional(),
    beforeImport: z
      .object({
        uploadId: z.number(),
        wasLive: z.boolean(),
        question: z.string(),
        key: z.string(),
        keySource: keySourceSchema,
        solution: z.string().optional(),
        answerSpec: answerSpecSchema.optional(),
        template: templateSchema.optional(),
      })
      .optional(),
  }),
};
