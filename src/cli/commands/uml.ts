import { Option, type Command } from "commander";
import { DETAILS } from "../../uml/model.js";
import { FORMATS } from "../../uml/node/formats.js";
import { wholeNumberOption } from "../../node/usage-error.js";
import { nameList, repeated } from "../options.js";

const EXAMPLES = `
Examples:
  boardglass uml src -o initial_class_diagram_ex5.pdf --planned plan
  boardglass uml src --focus Board --detail all -o board.svg
  boardglass uml src --against ../exercise-5/src -o changes.md

A pattern names classes, packages, files or folders, with * for anything.
Give several with commas between them, or repeat the flag.`;

/** `boardglass uml` */
export function define(program: Command): void {
  program
    .command("uml")
    .description("draw a class diagram of TypeScript, JavaScript, Java or C++")
    .argument("<path...>", "source files, folders, globs or zips")
    .option("-o, --output <file>", "write to this file, in the format of its ending")
    .option("--format <format>", `${FORMATS.join(", ")} (default: by -o, else mermaid)`)
    .addOption(
      new Option(
        "--detail <level>",
        "how much to show (default: design; for JSON, public)",
      ).choices(DETAILS),
    )
    .option("--include <patterns>", "draw only these classes", nameList)
    .option("--exclude <patterns>", "leave these classes out", nameList)
    .option("--exclude-members <patterns>", "leave these out, as in get*,Game.debug*", nameList)
    .option("--focus <patterns>", "draw only these classes and their neighbours", nameList)
    .option(
      "--depth <arrows>",
      "how far a neighbour may be (default: 1)",
      wholeNumberOption(0, 100),
    )
    .option("--packages", "draw a frame around each package")
    .option("--one-page", "keep a PDF to one page, however small its print")
    .option("--planned <path>", "stubs of the classes that are still to be written", repeated)
    .option("--against <path>", "mark the changes since older source, or a saved JSON model")
    .option("--choices <file>", "ticks, plans and places that the diagram page saved")
    .option("--title <text>", "a heading for the diagram")
    .option("--tests", "also read the tests in a folder")
    .option("--verbose", "name every file that is read")
    .addHelpText("after", EXAMPLES)
    .action(async (paths, options) =>
      (await import("../../uml/node/draw.js")).draw(paths, options),
    );
}
