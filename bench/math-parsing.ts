// Usage: node bench/math-parsing.ts [--held-out] [--failures] FILE...
// Prints the share of keys and of delimited formulas that parse. Records whose 0-based line
// index is a multiple of 3 are held out of development; --held-out scores only those.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { findDelimitedSpans } from "../src/math/syntax/delimiters.ts";
import { parseMath } from "../src/math/syntax/parse.ts";

const { values, positionals } = parseArgs({
  options: { "held-out": { type: "boolean", default: false }, failures: { type: "boolean" } },
  allowPositionals: true,
});

const listFormulas = (text = ""): string[] => findDelimitedSpans(text).map(({ start, end }) => text.slice(start, end));

for (const file of positionals) {
  const records = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .filter((_, index) => (index % 3 === 0) === values["held-out"])
    .map((line) => JSON.parse(line));
  const sourcesByField: Record<string, string[]> = {
    keys: records.flatMap(({ key }) => key || []),
    "question formulas": [...new Set(records.flatMap(({ question }) => listFormulas(question)))],
    "working formulas": records.flatMap(({ work }) => listFormulas(work)),
  };
  for (const [field, sources] of Object.entries(sourcesByField).filter(([, sources]) => sources.length > 0)) {
    const failures = sources.flatMap((source) => {
      const result = parseMath(source, { allowMissingSide: true });
      return result.ok
        ? []
        : [
            `  ${JSON.stringify(source.slice(Math.max(0, result.error.position - 50), result.error.position + 25))}: ${result.error.message}`,
          ];
    });
    console.log(
      `${basename(file)}, ${field}: ${(100 - (100 * failures.length) / sources.length).toFixed(1)}% of ${sources.length}`,
    );
    if (values.failures) console.log(failures.join("\n"));
  }
}
