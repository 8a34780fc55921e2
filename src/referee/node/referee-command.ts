// Referees the program that a command starts, and prints the result.
import { InputError } from "../../input/input-error.js";
import { encodeLink } from "../../inspector/link-format.js";
import { complain } from "../../node/messages.js";
import { withStatusLine } from "../../node/status-line.js";
import type { Protocol, Step } from "../protocol.js";
import { Referee, type RefereeOptions, type Ruling } from "../referee.js";
import { failureText, verdictText } from "../report-text.js";
import { reportOf } from "../report.js";
import type { DifferenceReport, FollowUp, RefereeReport, ShownGame } from "../report.js";
import { CommandProgram } from "./command-program.js";
import { debugCommand, saveLines } from "./lines-file.js";

/** One call of the referee. */
export interface RefereeCall extends RefereeOptions {
  /** The game's name. */
  readonly game: string;
  readonly protocol: Protocol;
  readonly command: readonly string[];
  /** How many seconds an answer may take. */
  readonly timeout: number;
  /** The address of the page that opens a position. */
  readonly page: string;
  readonly json?: boolean;
}

/** Tells whether the program agrees. */
export async function refereeCommand(call: RefereeCall): Promise<boolean> {
  const { protocol, command, timeout, json } = call;
  const referee = new Referee(protocol, new CommandProgram(command, timeout), call);
  const ruling = await withStatusLine(
    () => referee.status,
    () => referee.check(),
  );
  const report = await withFollowUps(reportOf(protocol, ruling, call), ruling, call);
  const { differences, failure } = report;
  const [difference] = differences;
  const { link, file, debug } = difference ?? failure ?? {};
  if (json) console.log(JSON.stringify({ ...report, difference, link, file, debug }));
  else if (difference || !failure?.endsCheck) console.log(verdictText(report));
  if (failure) console.error(failureText(failure));
  return report.agrees;
}

async function withFollowUps(
  report: RefereeReport,
  ruling: Ruling,
  call: RefereeCall,
): Promise<RefereeReport> {
  const differences: DifferenceReport[] = [];
  for (const [index, { trial }] of ruling.differences.entries()) {
    const difference = report.differences[index] as DifferenceReport;
    differences.push({ ...difference, ...(await followUp(trial.lastStep, difference, call)) });
  }
  const [failure, step] = [report.failure, ruling.failure?.trial.lastStep];
  // A program that fails at its first line has no game to look into.
  if (!failure || !step || failure.lines.length === 1) return { ...report, differences };
  return {
    ...report,
    differences,
    failure: { ...failure, ...(await followUp(step, failure, call)) },
  };
}

async function followUp(step: Step, { lines }: ShownGame, call: RefereeCall): Promise<FollowUp> {
  const subject = { record: step.record?.(), preview: step.preview?.() };
  const state = { columns: [{ view: "Players" }], subject };
  const link = subject.record && call.page + (await encodeLink(state));
  try {
    const file = saveLines(`referee-${call.game}`, lines);
    return { link, file, debug: debugCommand(call.command, file) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(error.message);
    return { link };
  }
}
