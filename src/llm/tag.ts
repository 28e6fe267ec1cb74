import { z } from "zod";
import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import type { Tags } from "../course/problem.ts";
import type { ChainDefinition } from "./chain-definition.ts";
import type { Model } from "./model.ts";
import { createConceptEnum, UNTRUSTED_DATA_INSTRUCTION, wrapUntrustedText } from "./prompting.ts";

const MAX_CONCEPTS = 4;

const SYSTEM_PROMPT = `You are a maths teacher who files problems by what they demand of a student.
Think how the problem is solved, then name the concepts that the solution depends on, using only the listed names.
Leave out a concept that is merely mentioned. Name Basic Math Operations only where the arithmetic is itself the point.
The listed concepts mean what they do at school, up to its final year. First decide whether they cover the problem's main idea.
They do not if it is no maths problem, or if that idea is unlisted, as in university topics such as eigenvalues, group theory,
topology or real analysis. That holds even where a step uses a listed concept: finding eigenvalues is not a problem on quadratics,
nor is a theorem about groups one on proof. Never choose the nearest concept for such a problem: name none.
Then estimate what percentage of students who have been taught the topic would get it wrong. As a guide:
10 for one routine step, 25 for a typical word problem, 45 for several linked steps or a trap, 70 for a contest problem.
${UNTRUSTED_DATA_INSTRUCTION}`;

export interface TaggingInput {
  question: string;
  /** The class's custom concepts, which the model may name in addition to the built-in ones. */
  customConcepts?: readonly ConceptId[];
}

/** The output is the concepts and difficulty of `question`, or undefined if the model names only unknown concepts. */
export const defineTaggingChain = (course: Course): ChainDefinition<TaggingInput, Tags | undefined> => ({
  name: "tag",
  systemTemplate: SYSTEM_PROMPT,
  humanTemplate: "{problem}",
  getVariables: ({ question }) => ({ problem: wrapUntrustedText("problem", question) }),
  getSchema({ customConcepts = [] }) {
    const conceptEnum = createConceptEnum(course, customConcepts);
    return z
      .object({
        method: z.string().describe("How the problem is solved, in one sentence."),
        // Precedes `concepts`, because constrained decoding forces a listed name once that array has an element.
        isInCourse: z.boolean().default(true).describe("Whether a listed concept covers the problem's main idea."),
        concepts: conceptEnum.schema.describe(`Up to ${MAX_CONCEPTS} concepts, the most central first.`),
        // An integer, because local servers enforce bounds only on integers.
        percentWrong: z.int().min(0).max(100).describe("The percentage of students who would get it wrong."),
      })
      .transform(({ isInCourse, concepts: names, percentWrong }) => {
        const concepts = isInCourse ? conceptEnum.resolveIds(names).slice(0, MAX_CONCEPTS) : [];
        const hasOnlyUnknownNames = isInCourse && concepts.length === 0 && names.length > 0;
        return hasOnlyUnknownNames ? undefined : { concepts, difficulty: percentWrong / 100 };
      });
  },
});

export const tagWithModel = (
  course: Course,
  model: Model,
  question: string,
  customConcepts: ConceptId[] = [],
): Promise<Tags | undefined> => model.runChain(defineTaggingChain(course), { question, customConcepts });
