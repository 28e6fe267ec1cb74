import { expect, test } from "vitest";
import { runProgram } from "../../support/program.ts";

test("extract problems --json prints records on stdout, and omissions and warnings on stderr", async () => {
  const input = "Year 8 quiz\n1. Which is prime?\nA) 4\nB) 7\n3. What is 15% of 60?\nAnswers\n1. B\n3. 9";
  const { stdout, stderr } = await runProgram(["extract", "problems", "-", "--json"], {}, input);
  const records = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(records).toMatchObject([
    { label: "1", question: "Which is prime?", choices: ["4", "7"], key: "7" },
    { label: "3", question: "What is 15% of 60?", key: "9" },
  ]);
  expect(stderr).toMatch(/Left out: Year 8 quiz.*Warning: The numbering skips 2/s);
});
