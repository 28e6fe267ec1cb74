import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateProblem } from "../../src/authoring/generate-problem.ts";
import { validateTemplate } from "../../src/authoring/validate-template.ts";
import { parseTemplates } from "../../src/course/template.ts";
import { UserError } from "../../src/shared/user-error.ts";
import { course } from "../support/course.ts";
import { buildTemplate, buildTemplateFile } from "../support/templates.ts";
import { generateArray } from "../support/test-data.ts";

const drawProblems = (fields: object, count = 60) => {
  const template = buildTemplate(fields);
  return generateArray(count, (seed) => generateProblem(template, seed));
};
const collectValidationErrors = (fields: object) => validateTemplate(buildTemplate(fields), 20).join("\n");

describe("parsing a template file", () => {
  test.each([
    [{ key: undefined }, "mine.yaml, template sum: key: is missing"],
    [{ hints: ["Only this."] }, "there must be three"],
    [{ hint: "A typo." }, '"hint"'],
    [{ draw: { a: { from: 9, to: 1 } } }, "draw.a"],
    [{ skills: ["juggling"] }, "skills.1: is not the id of a skill"],
    [{ let: { in: 1 } }, "a name is letters and digits"],
    [{ wrong: [{ answer: "1", feedback: "No." }] }, "wrong.1: needs a `misconception` or a `type`"],
  ])("names the template and the cause for %j", (fields, expectedError) => {
    expect(() => buildTemplate(fields)).toThrow(expectedError);
  });

  test("names the line of invalid YAML", () => {
    expect(() => parseTemplates(course, "- id: a\n  key: [1\n  b: 2", "mine.yaml")).toThrow(/mine.yaml, line 3/);
  });

  test("rejects an empty file, and duplicate template ids", () => {
    expect(() => parseTemplates(course, "", "mine.yaml")).toThrow(UserError);
    const [entry] = JSON.parse(buildTemplateFile());
    expect(() => parseTemplates(course, JSON.stringify([entry, entry]), "mine.yaml")).toThrow(
      "two templates called sum",
    );
  });

  test("parses a file with a BOM and CRLF line endings", () => {
    const windowsText = `\uFEFF${JSON.stringify(JSON.parse(buildTemplateFile()), null, 2).replaceAll("\n", "\r\n")}`;
    expect(parseTemplates(course, windowsText, "mine.yaml")).toEqual([buildTemplate()]);
  });

  test("passes its skills to each problem", () => {
    const [problem] = drawProblems({ skills: ["find-mean", "calculate-simple-interest"] }, 1);
    expect(problem.skills).toEqual(["find-mean", "calculate-simple-interest"]);
    expect(drawProblems({}, 1)[0].skills).toBeUndefined();
  });

  test("every built-in template has skills", () => {
    expect(course.templates.filter(({ skills }) => !skills).map(({ id }) => id)).toEqual([]);
  });

  test("resolves a concept alias, and keeps a custom concept", () => {
    expect(buildTemplate({ concepts: ["hcf", "Bearings"] }).concepts).toEqual([
      "greatest-common-divisor",
      "custom:Bearings",
    ]);
  });

  test("returns a template or throws UserError for any field value", async () => {
    const field = fc.constantFrom("id", "draw", "let", "require", "question", "wrong", "diagram", "choices");
    await fc.assert(
      fc.property(field, fc.jsonValue({ maxDepth: 3 }), (name, value) => {
        try {
          expect(validateTemplate(buildTemplate({ [name]: value }), 1)).toBeInstanceOf(Array);
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("drawing a problem", () => {
  test("gives the same problem for the same seed, even after the template is stored as JSON", async () => {
    const template = buildTemplate();
    const stored = JSON.parse(JSON.stringify(template));
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        expect(generateProblem(stored, seed)).toEqual(generateProblem(template, seed));
      }),
      { seed: 1 },
    );
  });

  test("draws every value of a stepped range and no other", () => {
    const problems = drawProblems({ draw: { a: { from: 0.1, to: 0.3, step: 0.1 }, b: [5] }, question: "{a}" });
    expect(new Set(problems.map(({ question }) => question))).toEqual(new Set(["0.1", "0.2", "0.3"]));
  });

  test("keeps a row's values together, gives people different names and meets `require`", () => {
    const item = [1, 2, 3].map((n) => ({ n, double: 2 * n }));
    const draw = { a: [20], b: [30], item, first: "person", second: "person" };
    const question = "{item.double / item.n} {first == second or item.n == 2 ? 'bad' : 'good'}";
    const problems = drawProblems({ draw, question, require: ["item.n != 2"] }, 200);
    expect(new Set(problems.map((problem) => problem.question))).toEqual(new Set(["2 good"]));
  });

  test("redraws when a wrong answer equals the key, or a hint leaks the key", () => {
    const problems = drawProblems({
      draw: { a: [20], b: [11, 12, 13] },
      hints: ["Is it more than 31?", "Add.", "Add again."],
      wrong: [{ answer: "32.0", type: "careless", feedback: "Check it." }],
    });
    expect(new Set(problems.map(({ key }) => key))).toEqual(new Set(["33"]));
  });

  test("attributes a gap to the first concept, and a slip to none", () => {
    const wrong = [
      { answer: "{a * b}", misconception: "Multiplies", feedback: "Add." },
      { answer: "{a}", type: "incomplete", feedback: "Go on." },
    ];
    expect(drawProblems({ wrong }, 1)[0]?.wrongAnswers).toMatchObject([
      { type: "wrong-concept", missing: ["basic-math-operations"], misconception: "custom:Multiplies" },
      { type: "incomplete", missing: [] },
    ]);
  });

  test("shuffles the choices", () => {
    const problems = drawProblems({ choices: ["{a + b}", "{a + b + 1}", "{a + b + 10}"] });
    expect(new Set(problems.map(({ choices, key }) => choices?.indexOf(key)))).toEqual(new Set([0, 1, 2]));
  });

  test("renders doubled braces as literal braces", () => {
    expect(drawProblems({ question: "{{{[1, 2]}}}" }, 1)[0]?.question).toBe("{1, 2}");
  });
});

describe("a diagram", () => {
  const renderTriangle = (size: number, labels: string[] = []) => {
    const points = `[[0, 0], [${size}, 0], [0, ${size}]]`;
    return drawProblems({ diagram: [{ shape: "polygon", points, labels, angles: ["right"] }] }, 1)[0]?.diagram;
  };

  test("is scaled to the same opaque picture whatever its units", () => {
    expect(renderTriangle(0.5)).toBe(renderTriangle(4000));
    expect(renderTriangle(1)).toMatch(/^<svg [^>]*width="480"[^>]*><rect [^>]*fill="#fff"/);
  });

  test("escapes markup in a label", () => {
    expect(renderTriangle(1, ["<image href='x'/> & y"])).toContain(">&#60;image href=&#39;x&#39;/&#62; &#38; y</text>");
  });

  test.each([
    [{ shape: "cuboid", size: "[1, 2]" }, "3 positive numbers"],
    [{ shape: "line", points: "[[0, 0], [0, 0]]" }, "no size"],
    [{ shape: "circle", size: "1 / 0" }, "too large to draw"],
  ])("is rejected when it is %j", (shape, expectedError) => {
    expect(collectValidationErrors({ diagram: [shape] })).toContain(expectedError);
  });
});

describe("template validation", () => {
  test("accepts a valid template", () => {
    expect(collectValidationErrors({})).toBe("");
  });

  test.each([
    [{ solution: ["{a} + {b} = {a + b + 1}", "So it is {a + b}"] }, "A line of the solution is false"],
    [{ solution: ["Add them."] }, "does not end in the key"],
    [{ solution: ["It is 1{a + b}"] }, "does not end in the key"],
    [{ hints: ["It is {a + b}.", "Add.", "Add again."] }, "reveals the key"],
    [{ wrong: [{ answer: "{a}", type: "careless", feedback: "It is {a + b}." }] }, "reveals the key"],
    [{ wrong: [{ answer: "{b + a}", type: "careless", feedback: "No." }] }, "is marked as the key"],
    [{ choices: ["1", "2"] }, "not one of the choices"],
    [{ require: ["a > 100"] }, "no draw meets `require`"],
    [{ question: "Add {a / 3} and {b}." }, "six decimal places"],
    [{ question: "Ben has 1 apples." }, "A plural follows 1"],
    [{ question: "There are 3.5 people." }, "not a whole number"],
    [{ question: "Take a 8 m rope." }, '"a" should be "an"'],
    [{ question: "It costs £{-a}." }, "A price is negative"],
    [{ question: "Find {a} + {-b}." }, "Two signs meet"],
    [{ question: "Solve 1x = {a}." }, "A coefficient of 1"],
  ])("reports the error in %j", (fields, expectedError) => {
    expect(collectValidationErrors(fields)).toContain(expectedError);
  });
});

describe("a malicious template", () => {
  test.each([
    "a.constructor",
    "row.constructor",
    "row['__proto__']",
    "[1].length",
    "constructor('return process')()",
    "row.n.toFixed(1)",
    "evaluate('1')",
    "import('fs')",
    "f(x) = f(x)",
    "1; 2",
    "1:1e9",
    "range(1, 1e9)",
    "factorial(1e15)",
    "factors(9007199254740881)",
    "join(range(1, 600), join(range(1, 300)))",
    `${"(".repeat(200)}1${")".repeat(200)}`,
    "1+".repeat(400),
  ])("cannot use %s", (expression) => {
    const draw = { a: [20], b: [30], row: [{ n: 1 }] };
    expect(collectValidationErrors({ draw, question: `{${expression}}` })).toContain("in `");
  });

  test("cannot grow a value by doubling it", () => {
    const doublingDefinitions = generateArray(50, (i) => [`v${i + 1}`, `[v${i}, v${i}]`]);
    expect(
      collectValidationErrors({ let: { v0: "1", ...Object.fromEntries(doublingDefinitions) }, question: "{v50}" }),
    ).toContain("longer than");
  });

  test("cannot define a value recursively", () => {
    expect(collectValidationErrors({ let: { loop: "loop + 1" } })).toContain('nothing called "loop"');
  });

  test("cannot exceed the evaluation budget", () => {
    expect(collectValidationErrors({ require: ["sum(range(1, 1900)) < 0"] })).toContain("too much work");
    expect(collectValidationErrors({ let: { all: "range(1, 900)" }, require: ["all != all"] })).toContain(
      "too much work",
    );
    expect(collectValidationErrors({ require: ["nextPrime(9999999000) < 0"] })).toContain("too much work");
  });

  test("cannot be oversized, deeply nested or built from aliases", () => {
    expect(() => parseTemplates(course, "#".repeat(1_000_001), "mine.yaml")).toThrow("over 1 MB");
    expect(() => parseTemplates(course, "[".repeat(5000), "mine.yaml")).toThrow(UserError);
    expect(() => parseTemplates(course, "- &a [1]\n- [*a, *a]", "mine.yaml")).toThrow(/alias/i);
    expect(() => parseTemplates(course, "- !!js/function 'function () {}'", "mine.yaml")).toThrow(/not valid YAML/);
  });
});
