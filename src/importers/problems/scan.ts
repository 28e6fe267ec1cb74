// A scan has no text, so its reader returns its pages for the vision model.
import { UserError } from "../../shared/user-error.ts";
import { encodePhoto } from "../photo.ts";
import type { ParsedProblems } from "./imported-problem.ts";

export const MAX_SCAN_PAGE_COUNT = 10;

export const createScanError = (name: string): UserError =>
  new UserError(
    `${name} is a scan or a photo, with no text to read. A scan needs the vision model. Send the original file, or paste its text.`,
  );

export const createScanResult = (pages: Uint8Array[]): ParsedProblems => ({
  problems: [],
  leftOut: [],
  warnings: [],
  scanPages: pages.map(encodePhoto),
});
