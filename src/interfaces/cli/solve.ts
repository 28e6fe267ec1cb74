import { loadCourse } from "../../course/course.ts";
import { readAllRecords } from "../../importers/read.ts";
import type { RecordWith } from "../../importers/record.ts";
import { solveQuestion } from "../../solver/solve-question.ts";
import type { ModelFallback } from "./model-fallback.ts";
import { printResults } from "./output.ts";

interface SolveResult {
  question: string;
  key: string | null;
  /** A model's steps have no `skill`, `skillName` or `rule`. */
  steps: { text: string; skill: string | null; skillName: string | null; rule: string | null; reason: string }[];
  /** Present only with `--model`. */
  keySource?: "solver" | "model" | null;
}

function describeSolution(question: string): SolveResult {
  const solution = solveQuestion(question);
  const steps = (solution?.steps ?? []).map(({ text, skill, rule, reason }) => ({
    text,
    skill: skill.id,
    skillName: skill.name,
    rule,
    reason,
  }));
  return { question, key: solution?.key ?? null, steps };
}

async function solveWithFallback(fallback: ModelFallback, records: RecordWith<"question">[]): Promise<SolveResult[]> {
  const results = records.map(({ question }) => describeSolution(question));
  const derivedKeys = await fallback.deriveKeys(
    records.map((record, index) => (results[index]?.key ? undefined : record)),
  );
  return results.map((result, index) => {
    const derivedKey = derivedKeys[index];
    if (!derivedKey) return { ...result, keySource: result.key ? "solver" : null };
    const steps = derivedKey.steps.map(({ line, explanation }) => ({
      text: line,
      skill: null,
      skillName: null,
      rule: null,
      reason: explanation,
    }));
    return { ...result, key: derivedKey.modelKey.key, steps, keySource: "model" };
  });
}

function formatSolution({ question, key, steps, keySource }: SolveResult): string {
  const lines = steps.map(({ text, skillName, reason }, index) => `${index + 1}. ${text}  (${skillName ?? reason})`);
  const answer = keySource === "model" ? `${key} (from a model)` : key;
  const conclusion = key === null ? "Not solved: no method accounts for the whole question." : `Answer: ${answer}`;
  return [question.replace(/\s+/g, " "), ...lines, conclusion].join("\n  ");
}

export async function runSolveCommand(
  file: string,
  { json, model }: { json?: boolean; model?: boolean },
): Promise<void> {
  const course = loadCourse();
  const fallback = model && (await import("./model-fallback.ts")).connectModelFallback(course);
  const records = await readAllRecords(course, file, ["question"], { optionalFields: fallback ? ["choices"] : [] });
  const results = fallback
    ? await solveWithFallback(fallback, records)
    : records.values().map(({ question }) => describeSolution(question));
  await printResults(results, { json, formatResult: formatSolution });
}
