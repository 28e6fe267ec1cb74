// QTI as one XML file or as a zipped package, including Canvas, Blackboard and Common Cartridge exports.
import { posix } from "node:path";
import { UserError } from "../../../shared/user-error.ts";
import { extractArchive } from "../../archive.ts";
import { stripAnnotations } from "../annotations.ts";
import { decodeDocument } from "../decode-document.ts";
import type { ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { describeOmission } from "../imported-problem.ts";
import { getAttribute, getLocalName, listChildren, listDescendants, parseXml } from "../markup/xml.ts";
import { isPoolQuestion, parsePoolQuestion } from "./blackboard-pool.ts";
import { parseQti1Item } from "./qti-1.ts";
import { parseQti2Item } from "./qti-2.ts";

/** Resolves `source` relative to `documentPath`, or else as a path suffix, because exporters use various base paths. */
function findPackageFile(
  files: Record<string, Uint8Array>,
  documentPath: string,
  source: string,
): Uint8Array | undefined {
  const relativePath = source.replace(/^[$%]IMS[-_]CC[-_]FILE_?BASE[$%]\/?/i, "").replaceAll("\\", "/");
  const suffix = `/${relativePath.replace(/^(?:\.*\/)+/, "")}`;
  // Blackboard links to a file by an id, which ends the file's name.
  const blackboardId = /xid-\d+_\d+/.exec(source)?.[0];
  const entries = Object.entries(files);
  if (blackboardId) return entries.find(([path]) => path.includes(`${blackboardId}.`) && !path.endsWith(".xml"))?.[1];
  const exactPath = posix.join(posix.dirname(documentPath), relativePath);
  return (entries.find(([path]) => path === exactPath) ?? entries.find(([path]) => `/${path}`.endsWith(suffix)))?.[1];
}

export function readQti({ name, bytes, text, annotations }: ReaderInput): ParsedProblems {
  const files = text ? {} : extractArchive(name, bytes, /./);
  const documents = text
    ? [{ path: name, xml: text }]
    : Object.entries(files)
        .filter(([path]) => /\.(?:xml|qti|dat)$/i.test(path) && !path.startsWith("__MACOSX/"))
        .map(([path, content]) => ({ path, xml: decodeDocument(path, content) }));
  // A test file or the manifest lists the item files in their order.
  const listing = [/<(?:\w+:)?assessmentTest\b/, /<manifest\b/]
    .flatMap((root) => documents.filter(({ xml }) => root.test(xml)))
    .map(({ xml }) => xml)
    .join();
  documents.sort((a, b) => listing.indexOf(posix.basename(a.path)) - listing.indexOf(posix.basename(b.path)));

  const result: ParsedProblems = { problems: [], leftOut: [], warnings: [] };
  const pathsByItem = new Map<string, string>();
  for (const { path, xml } of documents) {
    const context = { annotations, findFile: (source: string) => findPackageFile(files, path, source) };
    const root = parseXml(xml);
    const items = listDescendants(root, "questestinterop").flatMap((container) => listDescendants(container, "item"));
    if (listDescendants(root, "sourcebank_ref").length > 0)
      result.warnings.push("It draws questions from a question bank. Export the bank too, if they are missing.");
    const poolQuestions = listChildren(root, "pool").flatMap((pool) => listChildren(pool).filter(isPoolQuestion));
    for (const item of [...items, ...poolQuestions, ...listDescendants(root, "assessmentitem")]) {
      const parseItem = isPoolQuestion(item)
        ? parsePoolQuestion
        : getLocalName(item) === "item"
          ? parseQti1Item
          : parseQti2Item;
      const problem = parseItem(item, context);
      // A Canvas course export has each quiz in two files.
      if (
        pathsByItem.getOrInsert(
          `${getAttribute(item, "ident") ?? path} ${stripAnnotations(problem.question)}`,
          path,
        ) !== path
      )
        continue;
      if (problem.isQuestion)
        result.problems.push({
          label: String(result.problems.length + 1),
          ...problem.fields,
          question: problem.question,
        });
      else result.leftOut.push(describeOmission(problem.question, "it asks for no answer that can be typed"));
    }
  }
  if (pathsByItem.size === 0 && !text)
    throw new UserError(`${name} is a zip archive with no QTI questions in it. Unzip it, and send one file at a time.`);
  return result;
}
