import { InvalidArgumentError, Option, type Command } from "commander";
import type { Breakpoint } from "../../debugger/breakpoints.js";
import { wholeNumberOption } from "../../node/usage-error.js";
import { FORMATS } from "../../uml/node/formats.js";
import { nameList, repeated } from "../options.js";
import { targetOf, withTargetOptions } from "../target-options.js";

const EXAMPLES = `
Examples:
  boardglass trace src --turns
  boardglass trace main.ts --break cup.ts:3 --watch dice.length
  boardglass trace main.ts --break "cup.ts:3 if dice.length > 2" --json
  boardglass trace main.ts --break game.ts:40 --diagram sequence -o move.pdf

The status is 1 when the program throws, fails a test or is stopped.`;

function breakpoints(text: string, earlier: Breakpoint[] = []): Breakpoint[] {
  const [, file, line, condition] = /^(.+?):([1-9]\d*)(?:\s+if\b(.+))?$/s.exec(text.trim()) ?? [];
  if (file) return [...earlier, { file, line: Number(line), condition }];
  throw new InvalidArgumentError('Write it as cup.ts:3, or as "cup.ts:3 if dice.length > 2".');
}

function place(text: string): Breakpoint {
  const [, file, line] = /^(.+):([1-9]\d*)$/.exec(text.trim()) ?? [];
  if (file) return { file, line: Number(line) };
  throw new InvalidArgumentError("Write it as Game.java:40.");
}

/** `boardglass trace` */
export function define(program: Command): void {
  withTargetOptions(program.command("trace"))
    .description("run a program under the debugger without a browser, or draw its run")
    .option("--break <file:line>", "stop here, or only `if` a condition holds", breakpoints)
    .option("--watch <expression>", "show its value at each stop", repeated)
    .option("--inspect <expression>", "show a view of its value at each stop", repeated)
    .option("--view <title>", "the view for --inspect (default: the first)")
    .option("--history <expression>", "list the writes to it up to each stop", repeated)
    .option("--turns", "list what each turn printed and changed")
    .option("--turn <file:line>", "where a turn begins (default: the main loop)", place)
    .option("--max-stops <count>", "how many stops to show", wholeNumberOption(1, 1e7), 1000)
    .option("--json", "print the ending, the output and the stops as JSON")
    .addOption(
      new Option("--diagram <kind>", "draw the first stop, or else the whole run").choices([
        "sequence",
        "objects",
      ]),
    )
    .addOption(
      new Option("--of <part>", "what a sequence diagram covers").choices(["call", "line", "run"]),
    )
    .option(
      "--depth <levels>",
      "how many calls or references deep (default: what fits a page)",
      wholeNumberOption(1, 100),
    )
    .option("--include <classes>", "draw only these classes", nameList)
    .option("--exclude <classes>", "leave these classes out", nameList)
    .option("--format <format>", `${FORMATS.join(", ")} (default: by -o, else mermaid)`)
    .option("-o, --output <file>", "write the diagram, or a recording (.bgrun), to this file")
    .addHelpText("after", EXAMPLES)
    .action(async (words, options) => {
      const { trace } = await import("../../debugger/node/trace.js");
      const { drawPosition } = options.inspect ? await import("../../referee/positions.js") : {};
      const target = await targetOf(words, options);
      if (!(await trace(target, { ...options, drawPosition }))) process.exitCode = 1;
    });
}
