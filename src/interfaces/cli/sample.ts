import { sampleProblems } from "../../authoring/sample.ts";
import { loadCourse } from "../../course/course.ts";
import { resolveTopic } from "../../course/resolve-topic.ts";
import { findSkill } from "../../course/skills.ts";
import { matchesTopic } from "../../course/topics.ts";
import { MAX_SEED } from "../../shared/random.ts";
import { UserError } from "../../shared/user-error.ts";
import { parseIntegerOption } from "./options.ts";
import { printResults } from "./output.ts";

const MAX_COUNT = 100_000;

export async function runSampleCommand(options: {
  count: string;
  seed: string;
  topic?: string;
  json?: boolean;
}): Promise<void> {
  const count = parseIntegerOption(options.count, "--count", MAX_COUNT);
  const seed = parseIntegerOption(options.seed, "--seed", MAX_SEED);
  const course = loadCourse();

  const topic = options.topic === undefined ? undefined : resolveTopic(options.topic, course.topics);
  const templates = course.templates.filter((template) => !topic || matchesTopic(template, template.topics, topic));
  if (topic && templates.length === 0) throw new UserError(`The course has no problems on ${topic.name}.`);

  function* generateProblems() {
    for (const problem of sampleProblems(templates, count, seed)) {
      const { template, question, choices, key, solution, concepts, skills = [], difficulty } = problem;
      yield { template, question, choices, key, solution, concepts: course.getNames(concepts), skills, difficulty };
    }
  }
  await printResults(generateProblems(), {
    json: options.json,
    formatResult({ template, question, choices, key, solution, concepts, skills }) {
      const choiceLines = choices?.map((choice) => `  • ${choice}`) ?? [];
      const solutionLines = solution.split("\n").map((step) => `    ${step}`);
      return [
        `${template} (${concepts.join(", ")})`,
        `Skills: ${skills.map((id) => findSkill(id)?.name ?? id).join("; ")}`,
        question,
        ...choiceLines,
        ...solutionLines,
        `Answer: ${key}\n`,
      ].join("\n");
    },
  });
}
