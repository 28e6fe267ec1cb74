// Times the preview of a 20-page worksheet in the built bot, from the command to its card.
// Usage: npm run build && node bench/import-problems.ts
import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import {
  createPdf,
  createPng,
  createWordFile,
  createWordParagraph,
  createWordPicture,
  createWordRun,
  drawPdfText,
} from "../test/support/documents.ts";
import { startFakeDiscord } from "../test/support/fake-discord.ts";
import { killProcess, spawnBot } from "../test/support/program.ts";

const PAGE_COUNT = 20;
const PROBLEMS_PER_PAGE = 10;
const RUN_COUNT = 4;
const TARGET_MS = 3000;

/** Each run has other numbers, so that no cache answers for it. */
function createPages(run: number): string[][] {
  return Array.from({ length: PAGE_COUNT }, (_, page) =>
    Array.from({ length: PROBLEMS_PER_PAGE }, (_, row) => {
      const value = (run * PAGE_COUNT + page) * PROBLEMS_PER_PAGE + row + 2;
      return (
        [
          `Solve 3x + ${value} = ${4 * value}.`,
          `Work out ${value}/7 + 2/3.`,
          `Find the area of a rectangle with length ${value} m and width 4 m.`,
        ][row % 3] ?? ""
      );
    }),
  );
}

const hasFigure = (page: number, row: number) => page % 4 === 0 && row === PROBLEMS_PER_PAGE - 1;
const png = await createPng();
const FILE_BUILDERS: Record<string, (pages: string[][]) => Uint8Array | string> = {
  pdf: (pages) =>
    createPdf(
      pages.map((questions, page) =>
        questions.flatMap((question, row) => [
          drawPdfText(`${page * PROBLEMS_PER_PAGE + row + 1}. ${question}`, 50, 740 - 55 * row),
          ...(hasFigure(page, row) ? [`70 130 m ${170 + page} 130 l 70 210 l h S`] : []),
        ]),
      ),
    ),
  docx: (pages) =>
    createWordFile(
      pages.flatMap((questions, page) =>
        questions.map((question, row) =>
          createWordParagraph(createWordRun(question) + (hasFigure(page, row) ? createWordPicture(0) : ""), 0),
        ),
      ),
      [png],
    ),
  tex: (pages) =>
    `\\begin{enumerate}\n${pages
      .flat()
      .map((question) => `\\item ${question}\n`)
      .join("")}\\end{enumerate}`,
};

const discord = await startFakeDiscord({ validate: false });
const DATA_DIR = mkdtempSync(join(tmpdir(), "concept-tutor-"));
const bot = spawnBot({ ...discord.env, DATA_DIR, STUDENT_BURST: "1000000", BACKUPS_KEPT: "0", LOG_LEVEL: "error" });
try {
  await discord.waitUntilReady();
  const teacher = discord.createMember({ managesServer: true });
  await teacher.runCommand("practice");
  for (const [formatIndex, [extension, buildFile]] of Object.entries(FILE_BUILDERS).entries()) {
    const durations: number[] = [];
    for (let run = 0; run < RUN_COUNT; run++) {
      const file = { name: `worksheet.${extension}`, data: buildFile(createPages(formatIndex * RUN_COUNT + run)) };
      const startTime = performance.now();
      const preview = await teacher.runCommand("problems import", { file });
      durations.push(Math.round(performance.now() - startTime));
      if (!preview.text.includes(`${PAGE_COUNT * PROBLEMS_PER_PAGE} problems ready`))
        throw new Error(`Unexpected preview of ${file.name}:\n${preview.text}`);
      await preview.press("Discard");
    }
    console.log(
      `${extension}: first ${durations[0]} ms, then ${durations.slice(1).join(", ")} ms (target ${TARGET_MS} ms)`,
    );
  }
  console.log(`Load average: ${loadavg()[0]?.toFixed(1)}`);
} finally {
  await killProcess(bot);
  await discord.stop();
  rmSync(DATA_DIR, { recursive: true });
}
