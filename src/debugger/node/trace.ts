// What `boardglass trace` does with a target.
import { extname } from "node:path";
import { printable } from "../../input/printable.js";
import { counted } from "../../moldable/label.js";
import { writeWhole } from "../../node/files.js";
import { say, warn } from "../../node/messages.js";
import { UsageError } from "../../node/usage-error.js";
import type { Breakpoint } from "../breakpoints.js";
import { failureAt, placesOf } from "../failure.js";
import type { TurnStart } from "../overview/turns.js";
import { textOf } from "../printed.js";
import { aboutStop, type TestResult } from "../recorded.js";
import type { Session } from "../session.js";
import { locate, ownStack, stopsAt, type Stop, type StopQuestions } from "../stops.js";
import { placeIn } from "./place.js";
import type { Target } from "./target.js";
import { listTurns, turnsAsText, type ListedTurns } from "./turn-list.js";
import type { DiagramOptions } from "./write-diagram.js";

const FRAMES_SHOWN = 12;

/** The flags of `boardglass trace`, beside those that say what is to be run. */
export interface TraceOptions extends DiagramOptions, StopQuestions {
  readonly break?: readonly Breakpoint[];
  readonly turns?: boolean;
  /** The line at which a turn begins. */
  readonly turn?: TurnStart;
  readonly maxStops: number;
  readonly json?: boolean;
}

/** Does all that `boardglass trace` is asked for. Tells whether the run ended well. */
export async function trace(target: Target, options: TraceOptions): Promise<boolean> {
  const { diagram, output, json } = options;
  checkOptions(target, options);
  const diagrams = diagram && (await import("./write-diagram.js"));
  const format = diagrams && diagrams.formatOf(options);

  const session = await target.record();
  const { folder = "" } = target;
  session.recording.warnings?.forEach(warnOnce);
  // A recording is worth keeping, whatever is wrong with the breakpoints.
  if (output && !diagram && target.save) {
    writeWhole(output, await target.save());
    say(`Wrote ${output}, with ${counted(session.recording.trace.length, "step")}.`);
  }
  const breakpoints = (options.break ?? []).map((each) => locate(each, session.recording));
  if (diagrams && format) await diagrams.writeDiagram(session, breakpoints, format, options);
  const turns = options.turns || options.turn ? listTurns(session, options.turn) : undefined;
  if (json) printJson(session, [...limitedStops(session, breakpoints, options)], turns);
  else if (turns) printOutput(`${turnsAsText(turns, folder)}\n`);
  else if (!diagram) printText(session, limitedStops(session, breakpoints, options), folder);
  if (!json) sayTests(session, folder);
  if (!json) sayEnding(session, folder);
  return session.recording.ending.kind === "finished";
}

function checkOptions(target: Target, options: TraceOptions): void {
  const { diagram, output, json, watch, inspect, history } = options;
  const flags = ["format", "of", "depth", "include", "exclude"] as const;
  const stray = diagram ? undefined : flags.find((flag) => options[flag] !== undefined);
  if (stray) throw new UsageError(`--${stray} is for a diagram; add --diagram sequence or objects`);
  if (diagram && json && !output)
    throw new UsageError("--json and a diagram cannot share the output; add -o or --format json");
  if (watch && !options.break)
    warnOnce("a watch is shown at each breakpoint; add --break FILE:LINE");
  if ((inspect || history) && !options.break)
    throw new UsageError("--inspect and --history are shown at breakpoints; add --break FILE:LINE");
  if (options.view && !inspect) throw new UsageError("--view is for --inspect; add that");
  if ((options.turns || options.turn) && !json && (options.break || diagram))
    throw new UsageError("--turns cannot share the output with stops or a diagram; add --json");
  if (!output || diagram) return;
  if (extname(output).toLowerCase() !== ".bgrun")
    throw new UsageError(`-o ${output}: add --diagram, or name a recording such as run.bgrun`);
  if (!target.save)
    throw new UsageError(
      `-o ${output}: only runs of Java and C++ are saved; others are simply run again`,
    );
}

function* limitedStops(
  session: Session,
  breakpoints: readonly Breakpoint[],
  { maxStops, ...questions }: TraceOptions,
): Generator<Stop> {
  let count = 0;
  for (const stop of stopsAt(session, breakpoints, questions, warnOnce)) {
    if (count++ === maxStops)
      return warnOnce(`the list ends after ${counted(maxStops, "stop")}; raise --max-stops`);
    yield stop;
  }
  if (count === 0 && breakpoints.length > 0) warnOnce("no breakpoint was hit");
}

function printJson(session: Session, stops: readonly Stop[], turns?: ListedTurns): void {
  const { ending, trace, output, program, tests, leaks } = session.recording;
  const [{ file, line } = { file: program.entry, line: 1 }] = ownStack(session, ending.step);
  const { message, expected, actual } = failureAt(session.recording, ending.step) ?? {};
  const places = ending.places && placesOf(session.recording);
  const failure =
    ending.kind === "finished"
      ? undefined
      : { file, line, message: message ?? ending.message, expected, actual, places };
  const report = {
    ending: ending.kind,
    steps: trace.length,
    output: textOf(output),
    failure,
    leaks: leaks?.map((leak) => ({ ...leak, step: leak.step + 1 })),
    stops,
    turns,
    tests: tests?.map((test) => reportOn(session, test)),
  };
  console.log(JSON.stringify(report, null, 2));
}

/** Prints the program's output, with each stop in its place among the lines. */
function printText(session: Session, stops: Iterable<Stop>, folder: string): void {
  const { output } = session.recording;
  let printed = 0;
  const printUpTo = (step: number): void => {
    const from = printed;
    while ((output[printed]?.step ?? Infinity) < step) printed++;
    printOutput(textOf(output.slice(from, printed)));
  };
  for (const stop of stops) {
    const before = printed;
    printUpTo(stop.step - 1);
    if (printed > before && output[printed - 1]?.isOpen) console.log();
    console.log(printable(linesOf(stop, folder).join("\n")));
  }
  printUpTo(Infinity);
}

/** Down a pipe it is the program's very output, but a terminal must not be steered. */
function printOutput(text: string): void {
  process.stdout.write(process.stdout.isTTY ? printable(text) : text);
}

function linesOf({ watches, panes = {}, histories = {}, ...stop }: Stop, folder: string): string[] {
  const indented = (line: string): string => `        ${line}`;
  const thread = stop.thread === undefined ? "" : `, thread ${stop.thread}`;
  return [
    `● ${placeIn(folder, stop)} in ${stop.function}${thread}, step ${stop.step}`,
    ...Object.entries(watches).map(([name, text]) => `    ${name} = ${text}`),
    ...Object.entries(panes).flatMap(([name, { label, text }]) => [
      `    ${name} = ${label}`,
      ...text.trimEnd().split("\n").map(indented),
    ]),
    ...Object.entries(histories).flatMap(([expression, writes]) => [
      `    ${expression} has had ${counted(writes.length, "write")}`,
      ...writes.map(({ step, name, value, ...place }) =>
        indented(`${placeIn(folder, place)}, step ${step}: ${name} = ${value}`),
      ),
    ]),
  ];
}

function reportOn(session: Session, { name, status, failure }: TestResult): object {
  if (!failure) return { name, status };
  const { step, ...texts } = failure;
  const [{ file, line } = {}] = ownStack(session, step);
  return { name, status, failure: { file, line, ...texts } };
}

function sayTests(session: Session, folder: string): void {
  const indented = (text: string): string => text.replace(/^/gm, "    ");
  for (const { name, status, failure } of session.recording.tests ?? []) {
    say(`${status.padEnd(7)} ${name}`);
    if (!failure) continue;
    const [frame] = ownStack(session, failure.step);
    say(indented(`${frame ? `${placeIn(folder, frame)}: ` : ""}${failure.message}`));
    if (failure.expected !== undefined)
      say(indented(`expected: ${failure.expected}\nactual:   ${failure.actual}`));
  }
}

function sayEnding(session: Session, folder: string): void {
  const { kind, message } = session.recording.ending;
  for (const leak of session.recording.leaks ?? [])
    say(`Never freed: ${leak.text}, from ${placeIn(folder, leak)}`);
  if (kind === "finished") return;
  const stack = ownStack(session, session.recording.ending.step);
  const places = stack.map((frame) => `    in ${frame.owner}, ${placeIn(folder, frame)}`);
  // A refusal begins with its place, which the next line gives in a form that editors can link to.
  const reason = stack[0] ? message.replace(`${stack[0].file}:${stack[0].line}: `, "") : message;
  say(kind === "threw" ? `The run ends with ${message}` : aboutStop(reason));
  places.slice(0, FRAMES_SHOWN).forEach(say);
  if (stack.length > FRAMES_SHOWN)
    say(`    … ${counted(stack.length - FRAMES_SHOWN, "more call")}`);
  for (const place of placesOf(session.recording))
    say(`${place.label}: ${placeIn(folder, place)}, step ${place.step}`);
}

const warned = new Set<string>();

function warnOnce(message: string): void {
  if (!warned.has(message)) warn(message);
  warned.add(message);
}
