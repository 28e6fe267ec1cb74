import { type AttemptWithStudent, findExampleAttempt, loadAttemptListPage } from "./attempt-lists.ts";
import { computeReportKey } from "./keys.ts";
import {
  buildSmallGroups,
  type ConceptNeed,
  computeConceptNeeds,
  type InactiveStudent,
  listInactiveStudents,
  listStuckStudents,
  type SmallGroup,
  type StuckStudent,
} from "./needs.ts";
import type { ReportScope } from "./scope.ts";
import type { SkillNeed } from "./skill-needs.ts";
import { computeSkillNeeds } from "./skill-needs.ts";
import { type ClassStatistics, computeClassStatistics } from "./statistics.ts";

const MAX_RETEACH_CONCEPTS = 3;

export interface ClassReport extends ClassStatistics {
  /** Every attempted concept, in descending order of need. */
  concepts: ConceptNeed[];
  reteachConcepts: ConceptNeed[];
  reteachSkills: SkillNeed[];
  /** An attempt that shows the most frequent misconception or, if there is none, a gap in `reteachConcepts[0]`. */
  example: AttemptWithStudent | undefined;
  stuck: StuckStudent[];
  quiet: InactiveStudent[];
  groups: SmallGroup[];
}

async function findClassExample(
  { scope, misconceptions: [topMisconception] }: ClassStatistics,
  [topConceptNeed]: ConceptNeed[],
) {
  if (topMisconception) return findExampleAttempt(scope, topMisconception.attemptIds);
  if (!topConceptNeed?.tally.gaps) return undefined;
  const { entries } = await loadAttemptListPage(
    scope,
    { count: "gaps", concept: computeReportKey(topConceptNeed.concept) },
    0,
  );
  return entries.find(({ attempt }) => attempt.work.trim());
}

export async function buildClassReport(scope: ReportScope): Promise<ClassReport> {
  const statistics = await computeClassStatistics(scope);
  const concepts = computeConceptNeeds(statistics);
  const reteachConcepts = concepts
    .filter(({ students, tally }) => students.length + tally.gaps > 0)
    .slice(0, MAX_RETEACH_CONCEPTS);
  return {
    ...statistics,
    concepts,
    reteachConcepts,
    reteachSkills: computeSkillNeeds(statistics).slice(0, MAX_RETEACH_CONCEPTS),
    example: await findClassExample(statistics, reteachConcepts),
    stuck: listStuckStudents(statistics),
    quiet: await listInactiveStudents(statistics),
    groups: buildSmallGroups(concepts),
  };
}
