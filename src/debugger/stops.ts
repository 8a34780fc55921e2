// What `boardglass trace` finds in a run: its stops at breakpoints, and its failure.
import { InputError } from "../input/input-error.js";
import { printable } from "../input/printable.js";
import { respell } from "../input/schema.js";
import { asText } from "../moldable/presenting/as-text.js";
import type { Pane } from "../moldable/presenting/presentation.js";
import { withPositionDrawn, type DrawPosition } from "./board/notations.js";
import { resolveBreakpoints, search, type Breakpoint } from "./breakpoints.js";
import type { ValueHistory } from "./overview/history.js";
import { stepTo } from "./paths.js";
import { isInPackage, isOwn } from "./program.js";
import type { Recorded } from "./recorded.js";
import type { Moment, Session, StackEntry } from "./session.js";

type ShownWrite = Omit<ValueHistory["writes"][number], "shownFrom">;

/** A breakpoint that is hit. */
export interface Stop {
  readonly file: string;
  readonly line: number;
  /** The function that it is in. */
  readonly function: string;
  /** Its thread's name, if the run has several. */
  readonly thread?: string;
  /** Counted from 1, as the debugger's page does. */
  readonly step: number;
  /** The text of each watch, by its expression. */
  readonly watches: Readonly<Record<string, string>>;
  /** The pane of each inspected expression. */
  readonly panes?: Readonly<Record<string, PaneText>>;
  /** The writes so far to each expression whose history is asked for. Their steps count from 1. */
  readonly histories?: Readonly<Record<string, readonly ShownWrite[]>>;
}

/** A pane, with one of its views as text. */
export interface PaneText {
  readonly label: string;
  readonly views: readonly string[];
  readonly text: string;
}

/** The expressions that are looked at in each stop. */
export interface StopQuestions {
  readonly watch?: readonly string[];
  readonly inspect?: readonly string[];
  /** The view of what is inspected, by default its first. */
  readonly view?: string;
  readonly history?: readonly string[];
  /** For a view that returns a position. */
  readonly drawPosition?: DrawPosition;
}

/** The same breakpoint with the whole path of its file, of which any unique ending may be given. */
export function locate(
  breakpoint: Breakpoint,
  { files, trace, program }: Recorded,
  flag = "--break",
): Breakpoint {
  const ending = breakpoint.file.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
  const fail = (cause: string): never => {
    throw new InputError(`${flag} ${breakpoint.file}:${breakpoint.line}: ${cause}`);
  };
  const endsWith = (path: string, end: string): boolean => `/${path}`.endsWith(`/${end}`);
  // A program knows its files from its own folder, so the path given may also be the longer one.
  const longer = files.filter((file) => endsWith(ending, file.replace(/^(\.\.\/)+/, "")));
  const [matches = []] = [
    files.filter((file) => file === ending),
    files.filter((file) => isOwn(file) && endsWith(file, ending)),
    files.filter((file) => endsWith(file, ending)),
    longer.sort((a, b) => b.length - a.length).slice(0, 1),
  ].filter(({ length }) => length > 0);
  const [file] = matches;
  const isPassedOver = (path: string): boolean => isInPackage(path) && endsWith(path, ending);
  if (
    file === undefined &&
    !program.stepsIntoLibraries &&
    Object.keys(program.files).some(isPassedOver)
  )
    return fail("that file is in a package; add --steps-into-libraries");
  if (file === undefined)
    return fail(`the program has no such file; it has ${files.filter(isOwn).join(", ")}`);
  if (matches.length > 1) fail(`that could be ${matches.join(" or ")}; give more of the path`);
  const located = { ...breakpoint, file };
  if (resolveBreakpoints(trace.sites, [located]).every((condition) => condition === undefined))
    fail(`${file} has no code to stop at on that line or after it`);
  return located;
}

/** Every hit of some breakpoints, in order. What is amiss with a condition or a watch goes to `warn`. */
export function* stopsAt(
  session: Session,
  breakpoints: readonly Breakpoint[],
  { watch: expressions = [], inspect, history, ...viewing }: StopQuestions,
  warn: (message: string) => void,
): Generator<Stop> {
  for (let from = -1; ;) {
    const { step, note } = search(session, breakpoints, from, 1);
    if (note) warn(note);
    if (step === undefined) return;
    const { file, line, owner } = session.recording.trace.siteAt(step);
    const values =
      expressions.length > 0
        ? session.snapshot({ step, frame: 0 }, { watches: expressions }).watches
        : [];
    for (const [i, { evaluatedIn }] of values.entries()) {
      if (evaluatedIn)
        warn(`${owner} cannot see ${expressions[i]}, so it is read in ${evaluatedIn}`);
    }
    const watches = Object.fromEntries(values.map(({ value }, i) => [expressions[i], value.text]));
    const moment = { step, frame: 0 };
    const answers = <T>(asked: readonly string[], answer: (each: string) => T): Record<string, T> =>
      Object.fromEntries(asked.map((each) => [each, answer(each)]));
    const panes = inspect && answers(inspect, (each) => paneText(session, moment, each, viewing));
    const histories = history && answers(history, (each) => writesOf(session, moment, each, warn));
    yield {
      file,
      line,
      function: owner,
      thread: session.recording.trace.threads.nameAt(step),
      step: step + 1,
      watches,
      panes,
      histories,
    };
    from = step;
  }
}

function paneText(
  session: Session,
  moment: Moment,
  expression: string,
  { view, drawPosition }: StopQuestions,
): PaneText {
  const paneOf = (title?: string): Pane => {
    const request = { path: [stepTo(expression)], view: title };
    return session.snapshot(moment, { panes: [request] }).panes[0] as Pane;
  };
  const first = paneOf(view);
  const title = view && respell(view, first.titles);
  const pane = title && title !== first.view ? paneOf(title) : first;
  const { label, titles } = pane;
  const content = drawPosition ? withPositionDrawn(pane, drawPosition) : pane.content;
  if (title && titles.length > 0 && !titles.includes(title))
    throw new InputError(`${label} has no view "${view}"; its views are ${titles.join(", ")}`);
  return { label, views: titles, text: `${printable(asText(content))}\n` };
}

function writesOf(
  session: Session,
  moment: Moment,
  expression: string,
  warn: (message: string) => void,
): ShownWrite[] {
  const wanted = { until: moment.step, ofObject: false };
  try {
    const { writes, isCut } = session.history(moment, [stepTo(expression)], wanted);
    if (isCut) warn(`only the last ${writes.length} writes to ${expression} are shown`);
    return writes.map(({ step, file, line, name, value }) => ({
      step: step + 1,
      file,
      line,
      name,
      value,
    }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`--history ${expression}: ${error.message}`);
  }
}

/** The call stack at a step, from the innermost place in the user's own code on. */
export function ownStack(session: Session, step: number): StackEntry[] {
  const stack = session.recording.trace.length > 0 ? session.stackAt(step) : [];
  const innermost = stack.findIndex(({ file }) => isOwn(file));
  return stack.slice(Math.max(0, innermost));
}
