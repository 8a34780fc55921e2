import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../input/input-error.js";
import { readText } from "../../node/files.js";
import { say } from "../../node/messages.js";

/** `boardglass walkthrough` */
export function define(program: Command): void {
  program
    .command("walkthrough")
    .description("write the worked debugger.md, with its pictures, from real runs")
    .requiredOption("-o, --output <folder>", "the folder to write into")
    .option("--force", "replace a debugger.md that this command did not write")
    .action(write);
}

async function write({ output, force }: { output: string; force?: boolean }): Promise<void> {
  const { SIGNATURE, walkthrough } = await import("../../debugger/cases/walkthrough.js");
  const { builtLibrary } = await import("../../debugger/node/library.js");
  const { filesOf, writeInto } = await import("../../debugger/node/write-report.js");
  const { CASES } = await import("../../course/catalogue.js");
  const report = join(output, "debugger.md");
  if (existsSync(output) && !statSync(output).isDirectory()) {
    throw new InputError(`${output}: it is a file, but a folder is needed`);
  }
  // A student's own report has the same name, and so have its pictures.
  if (!force && existsSync(report) && !readText(report).includes(SIGNATURE)) {
    throw new InputError(`${report}: it holds other work; choose another folder, or add --force`);
  }
  writeInto(output, filesOf(walkthrough(CASES, builtLibrary())));
  say(`Wrote ${report}, with its pictures.`);
}
