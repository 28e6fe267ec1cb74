import { encodePhoto } from "../../importers/photo.ts";
import { shrinkPhoto } from "../../importers/shrink-photo.ts";
import { transcribePhoto } from "../../llm/transcribe.ts";
import { escapeMarkup } from "../../shared/text.ts";
import { rasterizeSvg } from "../../ui/svg-renderer.ts";
import type { EvaluationCases } from "../cases.ts";
import { defineJob } from "../job.ts";
import { containsWording } from "../wording.ts";

const LINE_HEIGHT_PX = 90;

/** Returns the data URL of a JPEG that shows `lines`, slightly askew. */
async function renderPhoto(lines: string[]): Promise<string> {
  const textElements = lines.map(
    (line, index) => `<text x="60" y="${(index + 1) * LINE_HEIGHT_PX}">${escapeMarkup(line)}</text>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="${(lines.length + 1) * LINE_HEIGHT_PX}">
<g font-size="48" fill="navy" transform="rotate(3)">${textElements.join("")}</g></svg>`;
  return encodePhoto(await shrinkPhoto((await rasterizeSvg(svg, "Working")).png));
}

const removeSpaces = (text: string) => text.replaceAll(" ", "");

export const createPhotoJob = (cases: EvaluationCases["photo"]) =>
  defineJob({
    name: "photo",
    title: "copied with its mistake",
    needsVision: true,
    cases,
    counters: {},
    minAccuracy: 1,
    estimatedTokensPerCase: 1300,
    weeklyCaseCount: 2,
    async runModel(model, { lines }) {
      const { work = "", answer = "" } = (await transcribePhoto(model, await renderPhoto(lines))) ?? {};
      const transcript = removeSpaces(`${work}\n${answer}`);
      return { isCorrect: lines.every((line) => containsWording(transcript, removeSpaces(line))) };
    },
  });
