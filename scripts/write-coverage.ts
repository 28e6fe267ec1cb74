// Usage: node scripts/write-coverage.ts
// Writes docs/coverage.md. Run it after changing the skill guides, the standards or the templates.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatCoveragePage } from "../src/authoring/coverage.ts";
import { loadCourse } from "../src/course/course.ts";
import { packageRoot } from "../src/shared/package-paths.ts";

writeFileSync(join(packageRoot, "docs", "coverage.md"), formatCoveragePage(loadCourse()));
