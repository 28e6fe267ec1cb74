// npm's `prepare` script: builds dist/. It also works around two faults of `npm install --global <git URL>`, which
// prepares a temporary clone with a nested `npm install` that inherits --global.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const runCommand = (command: string): string => execSync(command, { encoding: "utf8", stdio: ["ignore", "pipe", 2] });

/** The nested install omits the clone's dependencies, including the compiler. */
function installBuildDependencies(): void {
  runCommand("npm ci --global=false --location=project --include=dev --ignore-scripts --no-audit --no-fund");
}

/**
 * The nested install also replaces the destination directory with a link to the clone. The outer install would extract
 * the package through that link, and then delete the clone. Dependencies extracted meanwhile would be lost, which is why
 * package.json bundles one small dependency: npm extracts a package that has a bundle before any of its dependencies.
 */
function restoreDestinationDirectory(): void {
  const destination = join(runCommand("npm root --global").trim(), "concept-tutor");
  if (!existsSync(destination) || realpathSync(destination) !== realpathSync(".")) return;
  unlinkSync(destination);
  mkdirSync(destination);
}

const isGlobalGitInstall = process.env.npm_config_global === "true" && basename(process.cwd()).startsWith("git-clone");
// This script runs twice for a git URL: in the nested install, then in the outer one.
const isNestedInstall = process.env._PACOTE_NO_PREPARE_ !== undefined;

if (!(isGlobalGitInstall && isNestedInstall)) {
  if (isGlobalGitInstall) {
    installBuildDependencies();
    restoreDestinationDirectory();
  }
  execSync("tsc && node scripts/compile-course.ts", { stdio: "inherit" });
}
