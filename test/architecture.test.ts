// Enforces the dependency rules of docs/architecture.md. Type imports and dynamic imports count.
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { packageRoot } from "../src/shared/package-paths.ts";

/** A layer imports only from the layers after it. */
const LAYERS =
  "index.ts library interfaces commands evaluation features app class-model ui backtest db retrieval llm importers tracing tagging authoring marking solver course math shared".split(
    " ",
  );
const LIBRARY_OWNERS = [
  { library: /^(discord\.js|@discordjs\/)/, owner: /^src\/interfaces\/discord\// },
  { library: /^@?langchain/, owner: /^src\/(llm|retrieval)\// },
  { library: /^(better-sqlite3|pg)$/, owner: /^src\/db\// },
];
const QUERY_MODULE = /^src\/(db\/|features\/.*queries\.ts$)/;

const sources = globSync("{src,commands}/**/*.ts", { cwd: packageRoot }).map((file) => ({
  file: file.replaceAll("\\", "/"),
  text: readFileSync(join(packageRoot, file), "utf8"),
}));
const allImports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:from |import\(\s*|^import )"([^"]+)"/gm)].map(([, specifier]) => ({ file, specifier })),
);
const internalImports = allImports
  .filter(({ specifier }) => specifier.startsWith(".") && !specifier.endsWith(".json"))
  .map(({ file, specifier }) => ({ file, target: join(dirname(file), specifier) }));

const splitPath = (path) => path.replace(/^src\//, "").split("/");
const getLayerIndex = (path) => LAYERS.indexOf(splitPath(path)[0]);
const findFeature = (path) => /^src\/features\/([^/]+)\//.exec(path)?.[1];
const listFilesMatching = (pattern) => sources.filter(({ text }) => pattern.test(text)).map(({ file }) => file);

/**
 * Returns the entries (files or directories) that are on an import cycle. An import counts between the two entries of
 * the deepest directory that contains both its files, so this finds cycles at every level.
 */
function findCyclicEntries(imports) {
  const dependencies = new Map();
  for (const { file, target } of imports) {
    const [fileParts, targetParts] = [splitPath(file), splitPath(target)];
    const depth = fileParts.findIndex((part, index) => part !== targetParts[index]) + 1;
    dependencies.getOrInsert(fileParts.slice(0, depth).join("/"), []).push(targetParts.slice(0, depth).join("/"));
  }
  return [...dependencies.keys()].filter((entry) => {
    const reachableEntries = new Set(dependencies.get(entry));
    for (const reached of reachableEntries)
      for (const next of dependencies.get(reached) ?? []) reachableEntries.add(next);
    return reachableEntries.has(entry);
  });
}

test("every file is in a layer, and imports only from its own layer or a lower one", () => {
  expect(sources.map(({ file }) => file).filter((file) => getLayerIndex(file) < 0)).toEqual([]);
  expect(internalImports.filter(({ file, target }) => getLayerIndex(target) < getLayerIndex(file))).toEqual([]);
});

test("there is no import cycle between directories or between files", () => {
  expect(findCyclicEntries(internalImports)).toEqual([]);
});

test("a cycle between two directories is detected although no file is on a cycle", () => {
  const imports = [
    { file: "src/features/a/one.ts", target: "src/features/b/one.ts" },
    { file: "src/features/b/two.ts", target: "src/features/a/two.ts" },
  ];
  expect(findCyclicEntries(imports)).toEqual(["features/a", "features/b"]);
});

test("a feature is imported only through its index.ts", () => {
  const violations = internalImports.filter(({ file, target }) => {
    const feature = findFeature(target);
    return feature && feature !== findFeature(file) && target !== `src/features/${feature}/index.ts`;
  });
  expect(violations).toEqual([]);
});

test("commands/ imports only feature indexes, app/ and other commands", () => {
  const violations = internalImports.filter(
    ({ file, target }) =>
      file.startsWith("commands/") && !/^(commands\/|src\/app\/|src\/features\/[^/]+\/index\.ts$)/.test(target),
  );
  expect(violations).toEqual([]);
});

test("practice imports no other feature", () => {
  const targets = internalImports.filter(({ file }) => findFeature(file) === "practice").map(({ target }) => target);
  expect(new Set(targets.flatMap((target) => findFeature(target) ?? []))).toEqual(new Set(["practice"]));
});

test("discord.js, LangChain and the database drivers are imported only by their own layers", () => {
  const violations = allImports.filter(({ file, specifier }) =>
    LIBRARY_OWNERS.some(({ library, owner }) => library.test(specifier) && !owner.test(file)),
  );
  expect(violations).toEqual([]);
});

test("SQL is written only in db/ and in a feature's query modules", () => {
  const files = listFilesMatching(/\.(selectFrom|insertInto|updateTable|deleteFrom|where)\(|from "kysely"/);
  expect(files.filter((file) => !QUERY_MODULE.test(file))).toEqual([]);
});

test("only class creation, erasure and copies of the store bypass the write guard", () => {
  expect(listFilesMatching(/\.(writeUnguarded|transaction)\(/).sort()).toEqual([
    "src/app/class-registry.ts",
    "src/db/backup.ts",
    "src/db/erasure.ts",
    "src/db/restore.ts",
    "src/db/store.ts",
    "src/features/privacy/guild-removal.ts",
  ]);
});

test("only HistoryRewrite and restore change a class's history and invalidate its model", () => {
  const files = listFilesMatching(/\bupdateClassRevision\(|HistoryTransaction\.run\(|\.rebuildModel\(/);
  expect(
    files.filter(
      (file) =>
        !/^src\/(class-model\/|app\/class-context\.ts|db\/(classes|history-transaction|restore)\.ts)/.test(file),
    ),
  ).toEqual([]);
});

test("only the task runners take the write lock, so that nothing holds it while waiting for a worker", () => {
  expect(listFilesMatching(/\.runWithWriteLock\(/).toSorted()).toEqual([
    "src/app/workers/worker-pool.ts",
    "src/db/worker-task.ts",
  ]);
});

test("only the disclosure gate produces disclosed content, and only teachers' cards render a solution without it", () => {
  expect(listFilesMatching(/as Disclosed</)).toEqual(["src/app/disclosure.ts"]);
  expect(listFilesMatching(/renderTeacherSolutionBlocks/).sort()).toEqual([
    "src/features/corrections/cards/dispute-cards.ts",
    "src/features/problem-bank/cards/problem-cards.ts",
    "src/ui/problem-blocks.ts",
  ]);
});
