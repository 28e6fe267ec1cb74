import { describe, expect, test, vi } from "vitest";
import { runSampleCommand } from "../../../src/interfaces/cli/sample.ts";

describe("concept-tutor sample", () => {
  async function captureSampleOutput(seed, topic?) {
    const writeSpy = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    await runSampleCommand({ count: "3", seed, topic, json: true });
    const lines = writeSpy.mock.calls.map(([line]) => JSON.parse(line));
    writeSpy.mockRestore();
    return lines;
  }

  test("prints one JSON line per problem, deterministically for a seed", async () => {
    const anyString = expect.any(String);
    const expectedLine = {
      template: anyString,
      question: anyString,
      key: anyString,
      solution: anyString,
      concepts: expect.any(Array),
      skills: expect.arrayContaining([anyString]),
    };
    expect(await captureSampleOutput("7")).toMatchObject([expectedLine, expectedLine, expectedLine]);
    expect(await captureSampleOutput("7")).toEqual(await captureSampleOutput("7"));
    expect(await captureSampleOutput("7")).not.toEqual(await captureSampleOutput("8"));
  });

  test("--topic gives problems on that topic, and refuses a topic that the course lacks", async () => {
    const lines = await captureSampleOutput("7", "Scientific notation");
    expect(lines.map(({ skills }) => skills[0])).toEqual(Array(3).fill(expect.stringContaining("standard-form")));
    await expect(runSampleCommand({ count: "3", seed: "1", topic: "eigenvalues" })).rejects.toThrow("has no topic");
  });

  test("rejects a non-integer count", async () => {
    await expect(runSampleCommand({ count: "many", seed: "1" })).rejects.toThrow("--count must be a whole number");
  });
});
