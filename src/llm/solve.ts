// Solves a problem on which the built-in solver abstains.

import { z } from "zod";
import type { Problem } from "../course/problem.ts";
import type { ModelSolution } from "../marking/model-key.ts";
import type { ChainDefinition } from "./chain-definition.ts";
import type { ChainRunner } from "./model.ts";
import { UNTRUSTED_DATA_INSTRUCTION, wrapSections } from "./prompting.ts";

const MAX_STEPS = 12;

const SYSTEM_PROMPT = `You are a careful maths teacher. Solve the problem by a school method, in at most ${MAX_STEPS} steps.
{approach}
A program checks every line, so each is one equation or inequality in plain text, with no words or units, such as
45 * 0.2 = 9, sqrt(6^2 + 8^2) = 10, 12 * sin(35°) = 6.883 or 3x + 5 = 26. Name an unknown with one letter.
Keep four significant figures or more in every line. The answer is the last line's result, rounded as the problem asks.
The problem is not solvable if it is ambiguous, lacks information, needs a picture that it does not describe, has several
parts, or asks for a proof, a drawing or an explanation.
${UNTRUSTED_DATA_INSTRUCTION}`;

/** At temperature 0, one prompt would give one solution twice. Each solve sees only its own approach. */
const APPROACHES = {
  direct: "Use the most direct method.",
  sceptical:
    "First look for a trap in the wording, where the obvious calculation would be wrong. Where you can, write an equation for what the problem states, and solve it.",
};

export interface SolvingInput extends Pick<Problem, "question" | "choices"> {
  approach?: keyof typeof APPROACHES;
}

const solutionSchema = z
  .object({
    plan: z.string().describe("What is given, what is asked, and the method, in three sentences at most."),
    isSolvable: z.boolean().describe("Whether the problem has one answer that can be typed."),
    steps: z
      .array(
        z.object({
          explanation: z.string().trim().max(300).describe("What this step does, as a hint, without its result."),
          line: z.string().max(200).describe("The step, as one equation or inequality."),
        }),
      )
      .max(MAX_STEPS),
    answer: z.string().trim().max(200).describe("The final answer alone, with its unit. Empty if it is not solvable."),
  })
  .transform(({ isSolvable, steps, answer }) => (isSolvable && answer ? { steps, answer } : null));

/** The output is one unverified solution, or null if the model finds the problem unsolvable. */
export const SOLVING_CHAIN: ChainDefinition<SolvingInput, ModelSolution | null> = {
  name: "solve",
  systemTemplate: SYSTEM_PROMPT,
  humanTemplate: "{problem}",
  getVariables: ({ question, choices, approach = "direct" }) => ({
    approach: APPROACHES[approach],
    problem: wrapSections({ problem: question, choices: choices?.join("\n") }),
  }),
  getSchema: () => solutionSchema,
};

/**
 * Solves `problem` once with each approach, for `verifyModelSolutions`. Returns undefined if a call fails, and no
 * solution if either solve abstains.
 */
export async function solveWithModel(
  model: ChainRunner,
  { question, choices }: Pick<Problem, "question" | "choices">,
): Promise<ModelSolution[] | undefined> {
  const solutions = await Promise.all(
    (["direct", "sceptical"] as const).map((approach) =>
      model.runChain(SOLVING_CHAIN, { question, choices, approach }),
    ),
  );
  if (solutions.includes(null)) return [];
  return solutions.every((solution) => solution !== undefined && solution !== null) ? solutions : undefined;
}
