import { z } from "zod";
import { UserError } from "../shared/user-error.ts";
import { ANSWER_FORMS, ANSWER_TYPES } from "./answer-spec.ts";
import type { Theme } from "./concepts.ts";
import { SLIP_TYPES } from "./error-types.ts";
import type { ConceptId, MisconceptionId } from "./ids.ts";
import { SHAPE_NAMES } from "./shapes.ts";
import { findSkill, listSkillConcepts } from "./skills.ts";
import { parseWithSchema, parseYaml } from "./yaml.ts";

const MAX_TEMPLATES = 200;
const MAX_VARIABLES = 60;
const AUTHORED_FIELDS = ["key", "solution", "hints"] as const;
/** The expression parser reads these as operators or constants. */
const RESERVED_WORDS = "and or not xor mod to in end true false null undefined NaN Infinity".split(" ");

const textSchema = z.preprocess(
  (value) => (typeof value === "number" ? String(value) : value),
  z
    .string({ error: (issue) => (issue.input === undefined ? undefined : "must be text: put it in quotes") })
    .trim()
    .min(1, "is empty")
    .max(1500),
);
// YAML parses an unquoted `[a, b]` as an array, so convert it back to expression source.
const stringifyArray = (value: unknown): unknown =>
  Array.isArray(value) ? `[${value.map(stringifyArray).join(", ")}]` : value;
const expressionSchema = z.preprocess(stringifyArray, textSchema);
const conceptNameSchema = z.string().trim().min(1).max(80);

function createVariablesSchema<T extends z.ZodType>(valueSchema: T) {
  const nameSchema = z.string().refine((key) => /^[a-z]\w{0,39}$/i.test(key) && !RESERVED_WORDS.includes(key));
  const invalidNameMessage = `a name is letters and digits, starts with a letter, and is none of: ${RESERVED_WORDS.join(", ")}`;
  return z
    .record(nameSchema, valueSchema, {
      error: (issue) => (issue.code === "invalid_key" ? invalidNameMessage : undefined),
    })
    .refine((values) => Object.keys(values).length <= MAX_VARIABLES, `has more than ${MAX_VARIABLES} names`);
}

const scalarSchema = z.union([z.number(), z.string().max(500), z.boolean()]);
const itemSchema = z.union([scalarSchema, z.array(scalarSchema).max(100)]);
const rowSchema = z.record(z.string(), itemSchema);
const rangeSchema = z
  .strictObject({
    from: z.number(),
    to: z.number(),
    step: z.number().positive().optional(),
    count: z.int().min(1).max(100).optional(),
  })
  .refine(({ from, to }) => from <= to, "`from` is above `to`");
const variableSourceSchema = z.union(
  [
    z.literal("person"),
    rangeSchema,
    z
      .array(z.union([itemSchema, rowSchema]))
      .min(1)
      .max(500),
  ],
  {
    error: "must be a range { from, to }, a list to pick from, or `person`",
  },
);

const wrongAnswerSchema = z
  .strictObject({
    answer: textSchema,
    feedback: textSchema,
    misconception: textSchema.optional(),
    missing: conceptNameSchema.optional(),
    type: z.enum(SLIP_TYPES).optional(),
  })
  .refine(
    (wrongAnswer) => !wrongAnswer.misconception !== !wrongAnswer.type,
    "needs a `misconception` or a `type`, but not both",
  )
  .refine((wrongAnswer) => !(wrongAnswer.type && wrongAnswer.missing), "a slip has no `missing` concept");

const labelsSchema = z.array(z.string().max(200)).max(12).optional();
const shapeSchema = z.strictObject({
  shape: z.enum(SHAPE_NAMES),
  points: expressionSchema.optional(),
  size: expressionSchema.optional(),
  formula: expressionSchema.optional(),
  labels: labelsSchema,
  corners: labelsSchema,
  angles: labelsSchema,
  dashed: z.boolean().optional(),
  shaded: z.boolean().optional(),
});

const answerSpecSchema = z.strictObject({
  type: z.enum(ANSWER_TYPES).optional(),
  forms: z.array(z.enum(ANSWER_FORMS)).max(ANSWER_FORMS.length).optional(),
  unit: z.string().max(40).optional(),
  tolerance: z
    .discriminatedUnion("kind", [
      z.strictObject({ kind: z.enum(["decimal-places", "significant-figures"]), count: z.int().min(0).max(15) }),
      z.strictObject({ kind: z.literal("multiple"), step: z.number().positive(), unit: z.string().max(40).optional() }),
      z.strictObject({ kind: z.enum(["absolute", "relative"]), error: z.number().positive() }),
    ])
    .optional(),
  alternatives: z.array(z.string().max(200)).max(20).optional(),
  isOrdered: z.boolean().optional(),
  angleMode: z.enum(["radians", "degrees"]).optional(),
});

const templateSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]{1,60}$/, "must be at most 60 lower-case letters, digits and hyphens"),
  concepts: z.array(conceptNameSchema).max(5).default([]),
  skills: z
    .array(z.string().refine((id) => findSkill(id) !== undefined, "is not the id of a skill"))
    .max(5)
    .optional(),
  topics: z.array(z.string()).default([]),
  difficulty: z.number().min(0).max(1),
  draw: createVariablesSchema(variableSourceSchema).default({}),
  let: createVariablesSchema(expressionSchema).default({}),
  require: z.array(expressionSchema).max(30).default([]),
  question: textSchema,
  /** If absent, the solver supplies the key, the solution and the hints of each draw. */
  key: textSchema.optional(),
  answerSpec: answerSpecSchema.optional(),
  choices: z.array(textSchema).min(2).max(5).optional(),
  solution: z.array(textSchema).min(1).max(20).optional(),
  hints: z.array(textSchema).length(3, "there must be three: a nudge, the concept and the next step").optional(),
  wrong: z.array(wrongAnswerSchema).max(8).default([]),
  diagram: z.array(shapeSchema).min(1).max(20).optional(),
});

/**
 * A parameterized problem, as specified in docs/templates.md, that refers to concepts, themes and misconceptions
 * by id. JSON-serializable.
 */
export type Template = z.infer<typeof templateSchema>;
export type VariableSource = z.infer<typeof variableSourceSchema>;

/** The part of `Course` that converts a template's references to ids. */
export interface IdResolver {
  themes: readonly Theme[];
  resolveConceptId(input: string): ConceptId;
  resolveMisconceptionId(input: string): MisconceptionId;
}

/** Extends `templateSchema` to convert each name or id of a concept, theme or misconception to its id in `course`. */
function createResolvingSchema(course: IdResolver): z.ZodType<Template> {
  const themeNames = course.themes.map((theme) => theme.name).join(", ");
  const themeIdSchema = z
    .string()
    .transform((input) => course.themes.find(({ id, name }) => id === input || name === input)?.id)
    .pipe(z.string(`must be one of: ${themeNames}`));
  return templateSchema
    .extend({ topics: z.array(themeIdSchema).max(course.themes.length).default([]) })
    .superRefine((template, context) => {
      const addIssue = (field: string, message: string) => context.addIssue({ code: "custom", path: [field], message });
      if (template.concepts.length === 0 && !template.skills?.length)
        addIssue("concepts", "is missing, and there are no `skills` to take it from");
      const givenFields = AUTHORED_FIELDS.filter((field) => template[field] !== undefined);
      for (const field of AUTHORED_FIELDS)
        if (givenFields.length > 0 && !givenFields.includes(field))
          addIssue(field, "is missing. Give `key`, `solution` and `hints`, or leave all three to the solver");
      if (template.choices && !template.key) addIssue("choices", "needs a `key`");
    })
    .transform((template) => ({
      ...template,
      concepts:
        template.concepts.length > 0
          ? template.concepts.map((input) => course.resolveConceptId(input))
          : listSkillConcepts(template.skills ?? []),
      wrong: template.wrong.map((wrongAnswer) => ({
        ...wrongAnswer,
        ...(wrongAnswer.misconception && { misconception: course.resolveMisconceptionId(wrongAnswer.misconception) }),
        ...(wrongAnswer.missing && { missing: course.resolveConceptId(wrongAnswer.missing) }),
      })),
    }));
}

/**
 * Validates `yamlText` against the schema. Expressions are checked only on first generation, which `validateTemplate`
 * triggers.
 */
export function parseTemplates(course: IdResolver, yamlText: string, fileName: string): Template[] {
  const entries = parseYaml(yamlText, fileName);
  if (!Array.isArray(entries) || entries.length === 0) {
    throw new UserError(`${fileName} must be a list of templates, each starting with "- id:".`);
  }
  if (entries.length > MAX_TEMPLATES) throw new UserError(`${fileName} has more than ${MAX_TEMPLATES} templates.`);
  const schema = createResolvingSchema(course);
  const seenIds = new Set<string>();
  return entries.map((entry, i) => {
    const label = typeof entry?.id === "string" ? entry.id.slice(0, 60) : i + 1;
    const template = parseWithSchema(schema, entry, `${fileName}, template ${label}`);
    if (seenIds.has(template.id)) throw new UserError(`${fileName} has two templates called ${template.id}.`);
    seenIds.add(template.id);
    return template;
  });
}
