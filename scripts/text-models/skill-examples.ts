import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generateProblem } from "../../src/authoring/generate-problem.ts";
import type { Course } from "../../src/course/course.ts";
import { parseSkillGuides } from "../../src/course/skill-guides.ts";
import { findSkill, SKILLS } from "../../src/course/skills.ts";
import { resolveDataPath } from "../../src/shared/package-paths.ts";
import { OUTSIDE_COURSE_LABEL } from "../../src/tagging/skill-model.ts";
import { readTrainingDirectory, TRAINING_DIRECTORY } from "./examples.ts";

export interface SkillExample {
  question: string;
  /** The central skill, or OUTSIDE_COURSE_LABEL. */
  label: string;
  /** Multiplies the learning rate. */
  weight: number;
  template?: string;
}

const DRAWS_PER_TEMPLATE = 2;
const TEMPLATE_DRAW_WEIGHT = 0.5;
const NAME_WEIGHT = 0.5;
const QUESTION_DIRECTORY = join(TRAINING_DIRECTORY, "skill-questions");

const readFiles = (directory: string): [name: string, text: string][] =>
  readdirSync(directory)
    .sort()
    .map((name) => [name, readFileSync(join(directory, name), "utf8")]);

/** Reads training/skill-questions/, in which a line is a skill id or "none", then questions, separated by " ;; ". */
const readSkillQuestions = (): SkillExample[] =>
  readFiles(QUESTION_DIRECTORY).flatMap(([name, text]) =>
    text
      .trim()
      .split(/\r?\n/)
      .flatMap((line) => {
        const [id, ...questions] = line.split(" ;; ");
        const label = id === "none" ? OUTSIDE_COURSE_LABEL : findSkill(id)?.id;
        if (label === undefined) throw new Error(`${name}: "${id}" is not in data/skills.json.`);
        return questions.map((question) => ({ question, label, weight: 1 }));
      }),
  );

/** Reads the questions of training/, draws of each template, and the skills' names, aliases and lessons. */
export function readSkillExamples(course: Course): SkillExample[] {
  const trainingProblems = [TRAINING_DIRECTORY, join(TRAINING_DIRECTORY, "skills")].flatMap(readTrainingDirectory);
  const guides = readFiles(resolveDataPath("skill-guides")).flatMap(([name, text]) => parseSkillGuides(text, name));
  return [
    ...readSkillQuestions(),
    ...trainingProblems.flatMap(({ question, concepts, skills }) => {
      const label = skills?.[0] ?? (concepts.length === 0 ? OUTSIDE_COURSE_LABEL : undefined);
      return label === undefined ? [] : [{ question, label, weight: 1 }];
    }),
    ...course.templates.flatMap((template) =>
      Array.from({ length: DRAWS_PER_TEMPLATE }, (_, seed) => generateProblem(template, seed)).flatMap(
        ({ question, skills }) =>
          skills?.[0] ? [{ question, label: skills[0], weight: TEMPLATE_DRAW_WEIGHT, template: template.id }] : [],
      ),
    ),
    ...Object.values(SKILLS).map(({ id, name }) => ({ question: name, label: id, weight: NAME_WEIGHT })),
    ...guides.flatMap(({ skill, aliases, lesson }) =>
      [...aliases, lesson.join(" ")].map((question) => ({ question, label: skill, weight: NAME_WEIGHT })),
    ),
  ];
}
