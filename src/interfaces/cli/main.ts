#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { Command, Option } from "commander";
import envPaths from "env-paths";
import { UserError } from "../../shared/user-error.ts";

// Worker processes use the variable too. Node's default directory is one that other users can write to.
process.env.NODE_COMPILE_CACHE ??= envPaths("concept-tutor", { suffix: "" }).cache;
enableCompileCache();

// Each subcommand imports its module lazily, so that it does not load the dependencies of the others.
const program = new Command("concept-tutor").description("A maths tutor that sees concept gaps coming.");

/** The default class id for the terminal and for imports. A Discord class's id is its guild id. */
const DEFAULT_CLASS_ID = "local";

program
  .command("start")
  .description("Run the Discord bot or, with no DISCORD_TOKEN, the same tutor at this prompt.")
  .option("--as <student>", "take this student's part at the prompt")
  .option("--teacher", "with --as, have a teacher's rights")
  .option("--class <id>", "the class to use at the prompt", DEFAULT_CLASS_ID)
  .action(async (options) => (await import("./start.ts")).runStartCommand(options));

program
  .command("setup")
  .description("Ask for the bot's token and an optional model, try them, and save them in .env.")
  .action(async () => (await import("./setup.ts")).runSetupCommand());

program
  .command("doctor")
  .description("Check the token, permissions, model, store, index and backups, and say how to mend each.")
  .action(async () => (await import("./doctor.ts")).runDoctorCommand());

program
  .command("evaluate")
  .description("Measure the configured language model on the shipped cases, and recommend settings.")
  .option("--jobs <names...>", "only these of tag, solve, diagnose, review, leak, guard, tool and photo")
  .option("--yes", "do not ask before using tokens")
  .option("--json", "print one JSON line a job")
  .action(async (options) => (await import("./evaluate.ts")).runEvaluateCommand(options));

program
  .command("backup")
  .description("Copy the whole store to one file. The bot may keep running.")
  .argument("[file]", "a new file, or a folder (default: BACKUP_DIR)")
  .action(async (file) => (await import("./backup.ts")).runBackupCommand(file));

program
  .command("restore")
  .description("Put a backup in the store's place, leaving out anyone erased since. Stop the bot first.")
  .argument("[file]", "the backup; without one, they are listed")
  .action(async (file) => (await import("./backup.ts")).runRestoreCommand(file));

program
  .command("move-to-postgres")
  .description("Copy the SQLite store in DATA_DIR to the empty database at DATABASE_URL. Stop the bot first.")
  .action(async () => (await import("./backup.ts")).runMoveToPostgresCommand());

const createDatesOption = () =>
  new Option("--dates <order>", "how to read a date such as 01/02/2026").choices(["day-first", "month-first"]);

const importCommand = program.command("import").description("Load results into the store, or undo an import.");

importCommand
  .command("attempts <file>")
  .description("Load students' past attempts from a results export, a markbook or a list of records.")
  .option("--class <id>", "the class to add them to: for Discord, the server's id", DEFAULT_CLASS_ID)
  .option("--dry-run", "print the preview, and save nothing")
  .addOption(createDatesOption())
  .addOption(
    new Option("--conflicts <mode>", "what to do with rows that differ from earlier ones")
      .choices(["replace-dated", "replace", "add-all"])
      .default("replace-dated"),
  )
  .action(async (file, options) => (await import("./import.ts")).runImportCommand(file, options));

importCommand
  .command("undo [id]")
  .description("Undo an import. With no id, list the imports.")
  .option("--class <id>", "the class that has the import", DEFAULT_CLASS_ID)
  .action(async (id, options) => (await import("./import.ts")).runUndoImportCommand(id, options));

const extractCommand = program.command("extract").description("Print what a teacher's file holds, as records.");

extractCommand
  .command("problems <file>")
  .description("Print a record for each problem in a worksheet, a question bank or a quiz sheet.")
  .option("--json", "print one JSON line a problem")
  .action(async (file, options) => (await import("./extract-problems.ts")).runExtractProblemsCommand(file, options));

extractCommand
  .command("attempts <file>")
  .description("Print a record for each student and question in a results file.")
  .option("--json", "print one JSON line a record")
  .addOption(createDatesOption())
  .action(async (file, options) => (await import("./import.ts")).runExtractAttemptsCommand(file, options));

program
  .command("sample")
  .description("Print problems drawn evenly from the built-in course.")
  .option("--count <n>", "how many problems", "10")
  .option("--topic <name>", "only problems on this topic, named as in /practice")
  .option("--seed <n>", "the same seed gives the same problems", "1")
  .option("--json", "print one JSON line a problem")
  .action(async (options) => (await import("./sample.ts")).runSampleCommand(options));

const createChoiceOption = (flags: string, description: string, choices: string[]) =>
  new Option(flags, description).choices(choices).default(choices[0]);

program
  .command("backtest")
  .description("Forecast each test record before its outcome is seen, and score the forecasts.")
  .requiredOption("--history <file>", "the records to learn from first")
  .requiredOption("--test <file>", "the records to forecast")
  .option("--frozen", "learn nothing from the test records, as in the paper")
  .option("--json", "print one JSON line a test record")
  .addOption(
    createChoiceOption("--method <name>", "who forecasts; model is the paper's method", ["built-in", "model", "blend"]),
  )
  .addOption(
    createChoiceOption("--strategy <name>", "the history that a model reads", [
      "conceptual-semantic",
      "misconception-first",
      "same-concept",
      "all",
    ]),
  )
  .addOption(
    createChoiceOption("--augmentation <name>", "how a short history is padded", ["none", "random", "similarity"]),
  )
  .addOption(
    createChoiceOption("--prompt <name>", "diagnosed adds the history's error types and missing concepts", [
      "paper",
      "diagnosed",
    ]),
  )
  .option("--m <n>", "how many attempts conceptual-semantic keeps, and padding fills up to", "30")
  .option("--seed <n>", "for random padding and the intervals", "1")
  .option("--model-tags", "let the language model fill in absent concepts and difficulties")
  .option("--cache <file>", "where a model's replies are kept (default: backtest-cache.jsonl in DATA_DIR)")
  .action(async (options) => (await import("./backtest.ts")).runBacktestCommand(options));

program
  .command("convert")
  .description("Turn the public MathEDU, MathQA and ConceptKT files into the paper's history and test records.")
  .requiredOption("--mathedu <files...>", "MathEDU's JSON files, earliest first")
  .requiredOption("--mathqa <folder>", "the folder with MathQA's train.json, dev.json and test.json")
  .option("--conceptkt <file>", "ConceptKT.json, for the concept labels and the time order")
  .requiredOption("--out <folder>", "where to write history.jsonl and test.jsonl")
  .action(async (options) => (await import("./convert.ts")).runConvertCommand(options));

program
  .command("tag")
  .description("Name the concepts and estimate the difficulty of each question in a file.")
  .argument("<file>", "records as JSON Lines, CSV or .xlsx")
  .option("--json", "print one JSON line a record")
  .action(async (file, options) => (await import("./tag.ts")).runTagCommand(file, options));

program
  .command("solve")
  .description("Solve each question in a file, with the steps and the skill that each step uses.")
  .argument("<file>", "records as JSON Lines, CSV or .xlsx")
  .option("--json", "print one JSON line a record")
  .option("--model", "ask the language model where the built-in solver abstains")
  .action(async (file, options) => (await import("./solve.ts")).runSolveCommand(file, options));

program
  .command("mark")
  .description("Mark each answer in a file against its key, check the working, and name the cause of each error.")
  .argument("<file>", "records as JSON Lines, CSV or .xlsx")
  .option("--json", "print one JSON line a record")
  .option("--model", "ask the language model for missing keys, and about errors that no rule explains")
  .action(async (file, options) => (await import("./mark.ts")).runMarkCommand(file, options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
