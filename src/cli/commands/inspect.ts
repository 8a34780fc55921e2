import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import type { ReportOptions } from "../../inspector/node/report.js";
import { isModule, viewsFileBeside } from "../../inspector/node/request.js";
import { say } from "../../node/messages.js";
import { UsageError, wholeNumberOption } from "../../node/usage-error.js";
import { portOption } from "../options.js";

interface Options {
  readonly text?: boolean;
  readonly output?: string;
  readonly export?: string;
  readonly view?: string;
  readonly views?: string;
  readonly depth?: number;
  readonly rows?: number;
  readonly timeout: number;
  readonly port?: number;
}

const FORMATS: Record<string, ReportOptions["format"]> = {
  "": "text",
  ".txt": "text",
  ".svg": "svg",
  ".csv": "csv",
};

/** `boardglass inspect` */
export function define(program: Command): void {
  program
    .command("inspect")
    .description("look at a module's exports, a game record or a JSON file")
    .argument("<file>", "a TypeScript or JavaScript module, which is run, or a JSON file")
    .option("--text", "print a view instead of serving the inspector")
    .option("-o, --output <file>", "write a view to a .txt, .svg or .csv file instead")
    .option("--export <name>", "the export to look at")
    .option("--view <title>", "the view to show (default: the first)")
    .option(
      "--depth <levels>",
      "the levels to unfold in text or a file",
      wholeNumberOption(0, 1000),
    )
    .option("--rows <count>", "the most rows in text (default: 50)", wholeNumberOption(1, 1e9))
    .option("--views <file>", "a module of addViews calls (default: NAME.views.ts or .mjs)")
    .option("--timeout <seconds>", "the time to load, or to answer", wholeNumberOption(1, 1e5), 15)
    .addOption(portOption("the port to listen on (default: any that is free)"))
    .action(inspect);
}

async function inspect(file: string, options: Options): Promise<void> {
  const { text, output, export: name, view, depth, rows, timeout: seconds, port } = options;
  const format = formatOf(output, file);
  const { reportOn, serveInspection } = await import("../../inspector/node/inspection.js");
  const host = fileURLToPath(new URL("../inspect-host.js", import.meta.url));
  const request = { host, file, viewsFile: viewsFileFor(file, options), name, view, seconds };
  if (!text && output === undefined) return serveInspection(request, port);

  const report = await reportOn(request, { format, depth, rows });
  if (output === undefined) return console.log(report);
  const { writeWhole } = await import("../../node/files.js");
  writeWhole(output, format === "text" ? `${report}\n` : report);
}

function formatOf(output: string | undefined, input: string): ReportOptions["format"] {
  if (output === undefined) return "text";
  const format = FORMATS[extname(output).toLowerCase()];
  if (!format) throw new UsageError(`${output}: the name must end in .txt, .svg or .csv`);
  if (resolve(output) !== resolve(input)) return format;
  throw new UsageError(`${output}: it is the file to inspect; choose another for the result`);
}

/** Whoever opens data does not expect code to run that happens to lie beside it. */
function viewsFileFor(file: string, { views }: Options): string | undefined {
  if (views !== undefined) {
    if (isModule(views)) return views;
    throw new UsageError(`${views}: --views takes a TypeScript or JavaScript module`);
  }
  const beside = viewsFileBeside(file);
  if (isModule(file) || !existsSync(beside)) return beside;
  say(`${beside} was not run. To use its views, name it with --views.`);
  return undefined;
}
