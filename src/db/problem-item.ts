// Apart from problems.ts, so that a worker that only reads rows does not load the tagger and the solver.
import type { Item } from "../tracing/evidence.ts";
import { estimateTrickiness } from "../tracing/item.ts";
import type { NewProblem } from "./problems.ts";

export const convertProblemToItem = (problem: NewProblem): Item => ({
  id: problem.item,
  concepts: problem.concepts,
  difficulty: problem.difficulty ?? null,
  rated: problem.taggedBy !== "built-in",
  trickiness: problem.taggedBy === "built-in" ? undefined : estimateTrickiness(problem),
  skills: problem.skills,
  traps: problem.traps,
});
