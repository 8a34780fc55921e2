import { Option, type Command } from "commander";
import { wholeNumberOption } from "../../node/usage-error.js";
import { notebookOption } from "../options.js";

const EXAMPLES = `
Examples:
  boardglass check .
  boardglass check handed-in/* --assignment ludo -o report.html
  boardglass check handed-in/* --run -o results.csv

Nobody's code is run unless you add --run.
The status is 1 when a requirement is missing, or a folder cannot be checked.`;

/** `boardglass check` */
export function define(program: Command): void {
  program
    .command("check")
    .description("check what is handed in against an assignment, and give hints on its design")
    .argument("<folders...>", "repositories, folders or zips, one for each group")
    .option(
      "--assignment <name>",
      "ludo, tsuro, or a file (default: the one that the files look like)",
    )
    .option("--run", "build and run the tests in a copy, with your rights")
    .option(
      "--time-limit <seconds>",
      "for --run: the time for each file of tests",
      wholeNumberOption(1, 3600),
      60,
    )
    .addOption(
      new Option("--csv", "print a row for each folder, for a spreadsheet").conflicts("json"),
    )
    .option("--json", "print all evidence and hints as JSON")
    .option("--details", "print all evidence and hints, also of several folders")
    .option("-o, --output <file>", "also write a report: .html, .csv or .json")
    .addOption(notebookOption())
    .addHelpText("after", EXAMPLES)
    .action(async (folders, options) => {
      const { check } = await import("../../submission/node/check.js");
      if (!(await check(folders, options))) process.exitCode = 1;
    });
}
