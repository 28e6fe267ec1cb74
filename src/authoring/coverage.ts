// Which national standards the course covers, as a page of the manual.

import type { Course } from "../course/course.ts";
import type { Curriculum, Standard } from "../course/curricula.ts";
import { SKILLS } from "../course/skills.ts";
import { formatNumber, formatPercent } from "../shared/text.ts";

const FRAMEWORK_NAMES: Record<Standard["framework"], string> = { "common-core": "Common Core", gcse: "GCSE" };

/** Lists the skills that name `standard` and that have a template. */
export const listCoveringSkills = (course: Course, { code }: Standard): string[] =>
  (course.findTopic(`standard:${code}`)?.skills ?? []).filter((skill) =>
    course.templates.some(({ skills }) => skills?.[0] === skill),
  );

function formatCurriculumRow(course: Course, curriculum: Curriculum): string {
  const skills = Object.keys(SKILLS).filter((skill) => course.isInCurriculum(skill, curriculum));
  const templates = course.templates.filter(
    ({ skills: templateSkills = [], difficulty }) =>
      difficulty <= curriculum.maxDifficulty && templateSkills.every((skill) => skills.includes(skill)),
  );
  return `| ${curriculum.name} | ${skills.length} | ${templates.length} | ${curriculum.maxDifficulty} |`;
}

function formatFramework(course: Course, framework: Standard["framework"]): string[] {
  const rows = course.standards
    .filter((standard) => standard.framework === framework)
    .map((standard) => ({ ...standard, skills: listCoveringSkills(course, standard) }));
  const assessable = rows.filter(({ isPractical }) => !isPractical);
  const coveredCount = assessable.filter(({ skills }) => skills.length > 0).length;
  return [
    `## ${FRAMEWORK_NAMES[framework]}`,
    "",
    `${coveredCount} of ${assessable.length} assessable standards (${formatPercent(coveredCount / assessable.length)}) have a skill with problems. Practical standards: ${rows.length - assessable.length}.`,
    "",
    "| code | skills |",
    "| --- | --- |",
    ...rows.map(
      ({ code, summary, skills, isPractical }) =>
        `| ${code} | ${skills.join(", ") || `**${isPractical ? "Practical" : "Not covered"}:** ${summary}`} |`,
    ),
    "",
  ];
}

export function formatCoveragePage(course: Course): string {
  return [
    "# What the course covers",
    "",
    "`node scripts/write-coverage.ts` generates this page. The mapping is model-labelled. A standard counts as covered if a",
    "skill assesses some of it. A practical standard is one that no typed or chosen answer can assess. Common Core's advanced",
    "(+) standards are left out. The codes are from Achieve the Core's coherence map (CC0) and the GCSE subject content.",
    "",
    `The course has ${Object.keys(SKILLS).length} skills and ${formatNumber(course.templates.length)} templates.`,
    "",
    "| curriculum | skills | templates | hardest difficulty |",
    "| --- | --- | --- | --- |",
    ...course.curricula.map((curriculum) => formatCurriculumRow(course, curriculum)),
    "",
    ...formatFramework(course, "common-core"),
    ...formatFramework(course, "gcse"),
  ].join("\n");
}
