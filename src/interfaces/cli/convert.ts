import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadCourse } from "../../course/course.ts";
import { readPublicDatasets, splitHistoryAndTest } from "../../importers/public-datasets.ts";
import { UserError } from "../../shared/user-error.ts";

/** MathEDU's ids are indexes into the concatenation of these files, in this order. */
const MATHQA_FILES = ["train.json", "dev.json", "test.json"];

export async function runConvertCommand(options: {
  mathedu: string[];
  mathqa: string;
  conceptkt?: string;
  out: string;
}) {
  const getOutputPath = (splitName: string) => join(options.out, `${splitName}.jsonl`);
  const existingPath = ["history", "test"].map(getOutputPath).find(existsSync);
  if (existingPath)
    throw new UserError(`${existingPath} is there already. Move it, or name another folder with --out.`);

  const records = await readPublicDatasets(loadCourse(), {
    mathEdu: options.mathedu,
    mathQa: MATHQA_FILES.map((name) => join(options.mathqa, name)),
    conceptKt: options.conceptkt,
  });
  for (const [splitName, rows] of Object.entries(splitHistoryAndTest(records))) {
    try {
      await mkdir(options.out, { recursive: true });
      await writeFile(getOutputPath(splitName), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
    } catch (error) {
      throw new UserError(`Cannot write ${getOutputPath(splitName)} (${(error as NodeJS.ErrnoException).code}).`);
    }
    console.log(`Wrote ${rows.length.toLocaleString("en")} records to ${getOutputPath(splitName)}.`);
  }
  if (!options.conceptkt) {
    console.error(
      "Without --conceptkt there are no concept labels, and the order is the files' own, which MathEDU shuffles.",
    );
  }
}
