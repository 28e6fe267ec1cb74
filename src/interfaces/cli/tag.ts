import pLimit from "p-limit";
import type { Course } from "../../course/course.ts";
import { loadCourse } from "../../course/course.ts";
import type { Tags } from "../../course/problem.ts";
import { getSkillName } from "../../course/skills.ts";
import { readAllRecords } from "../../importers/read.ts";
import type { ModelFailure } from "../../llm/failure.ts";
import type { Model } from "../../llm/model.ts";
import { tagWithModel } from "../../llm/tag.ts";
import { formatPercent } from "../../shared/text.ts";
import { findProblemSkills, tagQuestionAndSkills } from "../../tracing/problem-analysis.ts";
import { createTextModel } from "./models.ts";
import { printResults } from "./output.ts";
import { startProgress } from "./progress.ts";
import { loadSettings } from "./settings.ts";

const MAX_QUESTION_PREVIEW_LENGTH = 100;

export async function runTagCommand(file: string, { json }: { json?: boolean }): Promise<void> {
  const course = loadCourse();
  const failures: ModelFailure[] = [];
  const model = createTextModel(loadSettings(), (failure) => failures.push(failure));
  const records = await readAllRecords(course, file, ["question"], { optionalFields: [] });
  const questions = records.map((record) => record.question);

  const uniqueQuestions = [...new Set(questions)];
  const tagsByQuestion = model ? await tagQuestionsWithModel(course, model, uniqueQuestions) : new Map<string, Tags>();
  if (model && tagsByQuestion.size < uniqueQuestions.length) {
    const reason = failures[0]?.message ?? "The model named only concepts that do not exist.";
    console.error(
      `The built-in tagger answered ${uniqueQuestions.length - tagsByQuestion.size} of ${uniqueQuestions.length} questions. ${reason}`,
    );
  }

  function* generateResults() {
    const modelTaggedQuestions = new Set(tagsByQuestion.keys());
    for (const question of questions) {
      const tags = tagsByQuestion.get(question) ?? tagQuestionAndSkills(course, question);
      tagsByQuestion.set(question, tags);
      const difficulty = Number(tags.difficulty.toFixed(3));
      yield {
        skills: findProblemSkills({ question, ...tags }),
        concepts: course.getNames(tags.concepts),
        difficulty,
        by: modelTaggedQuestions.has(question) ? "model" : "built-in",
      };
    }
  }
  await printResults(generateResults(), {
    json,
    formatResult: (tags, index) => formatTags(questions[index] ?? "", tags),
  });
}

/** Returns a map from question to tags, omitting the questions for which `model` returned none. */
async function tagQuestionsWithModel(course: Course, model: Model, questions: string[]): Promise<Map<string, Tags>> {
  const tagsByQuestion = new Map<string, Tags>();
  const progress = startProgress("Tagging", questions.length);
  let totalTokens = 0;
  const meteredModel = model.addTokenListener((tokenCount) => {
    totalTokens += tokenCount;
  });
  await pLimit(model.concurrency).map(questions, async (question) => {
    const tags = await tagWithModel(course, meteredModel, question);
    if (tags) tagsByQuestion.set(question, tags);
    progress.advance(1, `(${totalTokens.toLocaleString("en")} tokens)`);
  });
  progress.finish();
  return tagsByQuestion;
}

function formatTags(question: string, { skills, concepts, difficulty }: Tags & { skills: string[] }): string {
  const oneLine = question.replace(/\s+/g, " ");
  const preview =
    oneLine.length > MAX_QUESTION_PREVIEW_LENGTH ? `${oneLine.slice(0, MAX_QUESTION_PREVIEW_LENGTH)}…` : oneLine;
  if (concepts.length === 0) return `${preview}\n  Outside the course`;
  return `${preview}\n  ${[...skills.map(getSkillName), concepts.join(", ")].join(" · ")} · about ${formatPercent(difficulty)} get it wrong`;
}
