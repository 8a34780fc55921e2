// A sequence diagram as plain data, and what it shows of a run.
import { InputError } from "../../input/input-error.js";
import { uniqueBy } from "../../moldable/collections.js";
import { pointsOnA4, READABLE_POINTS } from "../../uml/picture/page.js";
import { nameAndLine } from "../program.js";
import type { Recorded } from "../recorded.js";
import type { Moment, Session } from "../session.js";
import {
  beginningOf,
  callAround,
  callsIn,
  lastPartOf,
  lineAround,
  withRest,
  type Span,
} from "./calls.js";
import { MAX_LEVELS, messagesIn, readMessages } from "./messages.js";
import type { Item, Lifeline, Message } from "./messages.js";
import { drawSequence } from "./sequence-picture.js";

const MAX_MESSAGES = 300;
/** A program's outermost frame is drawn whole by default, unless it takes more steps than these. */
const SHORT_RUN = 2000;

/** What a sequence diagram can be of: a frame's whole call, the line at which it stands, or all. */
export const SCOPES = ["call", "line", "run"] as const;

/** What a reader can choose. */
export interface SequenceChoices {
  readonly of?: (typeof SCOPES)[number];
  /** How many levels of calls are drawn. */
  readonly depth?: number;
  /** The only classes and files to draw. What they are asked by others still shows. */
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
}

/** Who sent what to whom. */
export interface Sequence {
  readonly kind: "sequence";
  readonly title: string;
  /** The first sends the outermost messages. */
  readonly lifelines: readonly Lifeline[];
  readonly items: readonly Item[];
  /** How many messages there was no room for, at the end. */
  readonly omitted: number;
  readonly of: (typeof SCOPES)[number];
  /** The steps that it covers. */
  readonly span: Span;
  readonly depth: number;
  /** What there is to choose from. */
  readonly greatestDepth: number;
  readonly classes: readonly string[];
}

/** The sequence diagram for a moment. */
export function sequenceAt(session: Session, moment: Moment, choices: SequenceChoices): Sequence {
  const { trace, beginning } = session.recording;
  if (trace.length === 0) throw new InputError("The run has no step to draw.");
  const [step = moment.step] = trace.stackAt(moment.step).slice(moment.frame);
  const start = beginningOf(trace, step);
  const [, callerStep] = trace.stackAt(start);
  const of =
    choices.of ?? (callerStep === undefined ? usualScope(session.recording, step) : "call");
  const call = withRest(trace, callAround(trace, start), callAround);
  const line = withRest(trace, lineAround(trace, step), lineAround);
  // Of a run with several threads, it is the part that the step's thread takes.
  const first = trace.threads.nearest(trace.threadAt(step), beginning, 1) ?? beginning;
  const whole = { first, last: trace.lastBefore(trace.length, first), depth: 1 };
  const span = { call, line, run: whole }[of];
  const { sender, items } =
    of === "call" && callerStep !== undefined
      ? readMessages(session, callerStep, [call])
      : readMessages(session, span.first, callsIn(session.recording, span));

  const { include, exclude = [] } = choices;
  const chosen = only(
    items,
    ({ type }) => (include?.includes(type) ?? true) && !exclude.includes(type),
  );
  const site = trace.siteAt(span.first);
  const titles = { call: `${site.owner} at`, line: "The calls of", run: "The run from" };
  const common = {
    kind: "sequence",
    title: `${titles[of]} ${nameAndLine(site)}`,
    span: { first: span.first, last: lastPartOf(span).last, depth: span.depth },
    of,
    greatestDepth: Math.max(1, depthOf(chosen)),
    classes: [...new Set(messagesIn(items).map(({ to }) => to.type))].sort(),
  } as const;
  const atDepth = (depth: number): Sequence => {
    const all = downTo(depth, chosen);
    const cut = messagesIn(all).slice(MAX_MESSAGES);
    const shown = before(cut[0]?.step ?? Infinity, all);
    const lifelines = distinct([sender, ...messagesIn(shown).map(({ to }) => to)]);
    return { ...common, lifelines, items: shown, omitted: cut.length, depth };
  };
  const greatest = Math.min(common.greatestDepth, MAX_LEVELS);
  if (choices.depth) return atDepth(Math.min(choices.depth, greatest));
  // By default it is as deep as a page allows. A call's own message is not yet worth a diagram.
  let depth = Math.min(of === "call" && callerStep !== undefined ? 2 : 1, greatest);
  while (depth < greatest && pointsOnA4(drawSequence(atDepth(depth + 1))) >= READABLE_POINTS)
    depth++;
  return atDepth(depth);
}

/** For a frame without a caller. */
function usualScope(recording: Recorded, step: number): Sequence["of"] {
  const { trace } = recording;
  const call = withRest(trace, callAround(trace, beginningOf(trace, step)), callAround);
  const isLong = lastPartOf(call).last - call.first > SHORT_RUN;
  return isLong && callsIn(recording, lineAround(trace, step)).length > 0 ? "line" : "call";
}

/** Puts other items in the place of each message. A loop that is left empty goes. */
function replacing(items: readonly Item[], replace: (message: Message) => Item[]): Item[] {
  return items.flatMap((item) => {
    if (item.kind === "message") return replace(item);
    const inner = replacing(item.items, replace);
    return inner.length > 0 ? [{ ...item, items: inner }] : [];
  });
}

function only(items: readonly Item[], isDrawn: (lifeline: Lifeline) => boolean): Item[] {
  return replacing(items, (message) => {
    const inner = only(message.items, isDrawn);
    return isDrawn(message.to) ? [{ ...message, items: inner }] : inner;
  });
}

function downTo(depth: number, items: readonly Item[]): Item[] {
  return replacing(items, (it) =>
    depth > 0 ? [{ ...it, items: downTo(depth - 1, it.items) }] : [],
  );
}

function before(step: number, items: readonly Item[]): Item[] {
  return replacing(items, (it) =>
    it.step < step ? [{ ...it, items: before(step, it.items) }] : [],
  );
}

function depthOf(items: readonly Item[]): number {
  return items.reduce(
    (depth, item) => Math.max(depth, depthOf(item.items) + Number(item.kind === "message")),
    0,
  );
}

/** Each lifeline once, as it first appears. Objects that would read alike are numbered. */
function distinct(all: readonly Lifeline[]): Lifeline[] {
  const lifelines = uniqueBy(all, ({ id }) => id);
  return lifelines.map((lifeline) => {
    const { kind, type, name } = lifeline;
    const alike = lifelines.filter(
      (it) => it.kind === kind && it.type === type && it.name === name,
    );
    const number = `#${alike.indexOf(lifeline) + 1}`;
    return alike.length > 1 ? { ...lifeline, name: name ? `${name} ${number}` : number } : lifeline;
  });
}
