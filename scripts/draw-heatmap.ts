// Renders the simulated class's heatmap for the README, and prints its report.
// Usage: node scripts/draw-heatmap.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRequestContext, createStudentContext } from "../src/app/request-context.ts";
import { renderClassReportCard } from "../src/features/reports/cards/class-card.ts";
import { buildClassReport } from "../src/features/reports/class-report.ts";
import { createReportScope } from "../src/features/reports/scope.ts";
import { openSampleApp } from "../src/interfaces/cli/sample-class/sample-app.ts";
import { SAMPLE_USER } from "../src/interfaces/cli/sample-class/simulation.ts";
import { packageRoot } from "../src/shared/package-paths.ts";
import { formatCardBody, plainTextFormatter } from "../src/ui/layout.ts";

const teacher = { ...SAMPLE_USER, id: "teacher", name: "Teacher" };
const context = await createStudentContext(await openSampleApp(), { classId: teacher.classId, studentId: teacher.id });
const request = await createRequestContext(context, teacher, "heatmap", "");
const card = await renderClassReportCard(await buildClassReport(await createReportScope(request)), {
  anonymous: false,
  sheet: 0,
  page: 0,
});
if (!card.picture) throw new Error("The simulated class has no heatmap.");
writeFileSync(join(packageRoot, "docs/heatmap.png"), card.picture.png);
console.log(formatCardBody(card.body, plainTextFormatter));
