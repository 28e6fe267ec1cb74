// Times each slash command in isolation, while a student polls /help to measure latency.
import { setTimeout as sleep } from "node:timers/promises";
import type { FakeDiscord, TestMember, View } from "../../test/support/fake-discord.ts";
import { confirmImport } from "../../test/support/import-attempts.ts";
import { createStudentIdentity } from "./stores.ts";

type CommandOptions = Parameters<TestMember["runCommand"]>[1];

const PROBLEM = "A tank is 4 m long, 3 m wide and 2 m deep. How many litres does it hold?";
const generateLines = (count: number, formatLine: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => formatLine(n + 1)).join("\n");
const createCsvOption = (header: string, rows: string) => ({
  file: { name: "upload.csv", data: `${header}\n${rows}` },
});

/** Commands that are not listed take no options. */
const OPTIONS_BY_COMMAND: Record<string, CommandOptions> = {
  ask: { problem: PROBLEM },
  learn: { concept: "area" },
  "report student": { student: createStudentIdentity(1).id },
  "report concept": { concept: "area" },
  "report search": { text: PROBLEM },
  "report forecast": {
    file: { name: "sheet.txt", data: generateLines(20, (n) => `${n}. Find ${n + 4}% of £${n * 30}.`) },
  },
  assign: { topics: "area", due: "tomorrow 4pm" },
  "problems import": createCsvOption(
    "question,key",
    generateLines(200, (n) => `What is the area of a square of side ${n} cm?,${n * n}`),
  ),
  "problems edit": { problem: "square" },
  "problems retire": { problem: "square" },
  "class student": { student: createStudentIdentity(1).id },
  "class import": createCsvOption(
    "student,question,correct",
    generateLines(200, (n) => `s${n % 20},Find ${n}% of 80.,${n % 2}`),
  ),
};

/** Confirmation steps, for commands that do their work only after one. */
const CONFIRMATIONS_BY_COMMAND: Record<string, (view: View) => Promise<View>> = {
  "class import": confirmImport,
  "privacy delete": (view) => view.press(/^(Erase|Delete|Yes)/),
};

function listRegisteredCommands(discord: FakeDiscord): string[] {
  return (discord.state.commands ?? [])
    .filter((command) => command.options)
    .flatMap(({ name, options }) =>
      options[0]?.type === 1 ? options.map((subcommand: { name: string }) => `${name} ${subcommand.name}`) : name,
    );
}

export async function timeSlashCommands(discord: FakeDiscord) {
  const teacher = discord.createMember({ ...createStudentIdentity(0), managesServer: true });
  const pollingStudent = discord.createMember(createStudentIdentity(2));
  const rows: Record<string, object> = {};
  for (const name of listRegisteredCommands(discord)) {
    let isRunning = true;
    let maxLatencyMs = 0;
    const polling = (async () => {
      while (isRunning) {
        await pollingStudent.runCommand("help");
        maxLatencyMs = Math.max(maxLatencyMs, pollingStudent.lastInteraction?.acknowledged?.afterMs ?? 0);
        await sleep(10);
      }
    })();
    const startTime = performance.now();
    const reply = await teacher
      .runCommand(name, OPTIONS_BY_COMMAND[name])
      .then((view) => CONFIRMATIONS_BY_COMMAND[name]?.(view) ?? view)
      .then((view) => view.text, String);
    const ms = Math.round(performance.now() - startTime);
    isRunning = false;
    await polling;
    rows[`/${name}`] = {
      ms,
      "a student's longest wait": Math.round(maxLatencyMs),
      reply: reply.split("\n")[0]?.slice(0, 40),
    };
  }
  return rows;
}
