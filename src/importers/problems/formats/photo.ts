import { shrinkPhoto } from "../../shrink-photo.ts";
import type { ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { createScanResult } from "../scan.ts";

export const readPhoto = async ({ bytes }: ReaderInput): Promise<ParsedProblems> =>
  createScanResult([await shrinkPhoto(bytes)]);
