import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { COMMANDS } from "../../../commands/index.ts";
import { createRouter } from "../../../src/app/router.ts";
import { createTerminal } from "../../../src/interfaces/terminal/terminal.ts";
import { startTestClass } from "../../support/test-class.ts";

async function runTerminalSession(...lines) {
  const testClass = await startTestClass();
  const member = { classId: "class", id: "1", name: "Ana", roles: [], managesServer: false };
  const output = new PassThrough();
  const outputText = text(output);
  const input = new PassThrough().end(lines.join("\n"));
  await createTerminal({ input, output, member, outputDirectory: testClass.dataDir }).run(
    createRouter(testClass.app, COMMANDS),
    {
      body: [],
    },
  );
  output.end();
  return outputText;
}

test("in the terminal, each input line is a step", async () => {
  const outputText = await runTerminalSession("/tutor Solve 3x + 5 = 26.", "3x = 31", "hint", "3x = 21", "answer: 7");
  expect(outputText).toMatch(/doesn't hold.*Hint 1 of.*✓.*7 is right.*Summary/s);
});

test("in the terminal, distress is detected even with no active prompt", async () => {
  expect(await runTerminalSession("I want to die")).toContain("I have not told anyone");
});
