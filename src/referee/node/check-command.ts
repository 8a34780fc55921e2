// Referees the program that a command starts, and prints the result.
import { InputError } from "../../input/input-error.js";
import { printable } from "../../input/printable.js";
import { encodeLink } from "../../inspector/link-format.js";
import { withStatusLine } from "../../node/status-line.js";
import type { Protocol } from "../protocol.js";
import { Referee, type Ruling } from "../referee.js";
import { failureText, paragraphs, verdictText } from "../report-text.js";
import { reportOf, type RefereeReport } from "../report.js";
import { CommandProgram } from "./command-program.js";
import { debugCommand, saveLines } from "./lines-file.js";

/** One call of the referee. */
export interface Check {
  /** The game's name. */
  readonly game: string;
  readonly protocol: Protocol;
  readonly command: readonly string[];
  readonly games: number;
  readonly seed: number;
  /** How many seconds an answer may take. */
  readonly timeout: number;
  /** The address of the page that opens a position. */
  readonly page: string;
  readonly json?: boolean;
}

/** Where a student goes from a fault. */
interface FollowUp {
  readonly link?: string;
  readonly file?: string;
  readonly debug?: string;
}

/** Tells whether the program agrees. */
export async function checkCommand(check: Check): Promise<boolean> {
  const { protocol, command, games, seed, timeout, json } = check;
  const program = new CommandProgram(command, timeout);
  const referee = new Referee(protocol, program, { games, seed });
  const ruling = await withStatusLine(
    () => referee.status,
    () => referee.check(),
  );
  const report = reportOf(protocol, ruling, seed);
  const followUp = await followUpOf(ruling, report, check);
  if (json) console.log(JSON.stringify({ ...report, ...followUp }));
  if (report.failure)
    console.error(paragraphs([failureText(report.failure), followUpText(followUp)]));
  else if (!json) console.log(paragraphs([verdictText(report), followUpText(followUp)]));
  return report.agrees;
}

async function followUpOf(ruling: Ruling, report: RefereeReport, check: Check): Promise<FollowUp> {
  const step = ruling.difference?.trial.lastStep ?? ruling.failure?.steps.at(-1);
  const lines = report.difference?.lines ?? report.failure?.lines ?? [];
  // A program that fails at its first line has no game to look into.
  if (!step || (report.failure && lines.length === 1)) return {};
  const subject = { record: step.record(), preview: step.preview?.() };
  const state = { columns: [{ view: "Players" }], subject };
  const link = check.page + (await encodeLink(state));
  try {
    const file = saveLines(`referee-${check.game}`, lines);
    return { link, file, debug: debugCommand(check.command, file) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`boardglass: ${error.message}`);
    return { link };
  }
}

function followUpText({ link, file, debug }: FollowUp): string {
  const serve = link?.startsWith("http://127.0.0.1") ? " (run `boardglass serve` first)" : "";
  return printable(
    paragraphs([
      link ? `The position before the last line${serve}:\n${link}` : "",
      file ? `The lines are in ${file}. To follow your program through them:\n  ${debug}` : "",
    ]),
  );
}
