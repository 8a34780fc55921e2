// Calls as messages between objects: who was asked, with what, and what came back.
import { clip } from "../../moldable/label.js";
import { RETURNS, THROWN } from "../paths.js";
import type { Session } from "../session.js";
import { partsOf, type Site } from "../site.js";
import type { FrameValues, ValueReader } from "../values.js";
import { callsIn, exitOf, lastPartOf, type Call, type Span } from "./calls.js";
import { nameOf } from "./heap.js";
import type { Round } from "./rounds.js";

/** How many levels of calls are read. Deeper ones are left unread once there are enough calls. */
export const MAX_LEVELS = 12;
const ENOUGH_CALLS = 3000;
const LONGEST = { name: 19, argument: 22, result: 32, error: 300 };

/** What takes part in a sequence: an object, or the class or file of a function without one. */
export interface Lifeline {
  readonly id: string;
  readonly kind: "object" | "class" | "file";
  /** The object's class, or the name of the class or file. */
  readonly type: string;
  /** What an object calls itself, if that says more than its class. */
  readonly name?: string;
}

/** One call. */
export interface Message {
  readonly kind: "message";
  readonly to: Lifeline;
  readonly name: string;
  readonly arguments: readonly string[];
  /** Whether it is an earlier call that goes on, after an `await` or a `yield`. */
  readonly isResumed?: boolean;
  readonly result?: string;
  readonly thrown?: string;
  /** The first step of the call, and its last. */
  readonly step: number;
  readonly lastStep: number;
  readonly items: readonly Item[];
}

/** What a call does: it sends messages, some of them in loops. */
export type Item = Message | Round<Message>;

/** What was read at one step. */
interface Reading {
  readonly self?: Lifeline;
  readonly arguments: readonly string[];
  readonly result?: string;
  readonly thrown?: string;
}

/** The messages for some calls and all below them, and the lifeline of the frame at a step. */
export function readMessages(
  session: Session,
  senderStep: number,
  outermost: readonly (Call | Round<Call>)[],
): { sender: Lifeline; items: Item[] } {
  const { trace } = session.recording;
  const inner = new Map<Span, (Call | Round<Call>)[]>();
  const calls = leavesOf(outermost);
  for (let level = 1, from = 0; level < MAX_LEVELS && calls.length < ENOUGH_CALLS; level++) {
    for (const call of calls.slice(from, (from = calls.length))) {
      inner.set(call, callsIn(session.recording, call));
      calls.push(...leavesOf(inner.get(call) ?? []));
    }
  }
  const steps = calls.flatMap((call) => [call.first, ...Object.values(exitOf(trace, call))]);
  const readings = readAt(session, [senderStep, ...steps]);

  const itemOf = (call: Call | Round<Call>): Item => {
    if (call.kind === "round") return { ...call, items: call.items.map(itemOf) };
    const { step, outcome = -1 } = exitOf(trace, call);
    const site = trace.siteAt(call.first);
    const [entry, exit, end] = [call.first, step, outcome].map((each) => readings.get(each));
    // A constructor's object is whole only at its end.
    const { name, isConstructor } = partsOf(site.owner);
    return {
      kind: "message",
      to: (isConstructor ? exit : entry)?.self ?? lifelineOfCode(site),
      name,
      arguments: site.kind === "resume" ? [] : (entry?.arguments ?? []),
      isResumed: site.kind === "resume" || undefined,
      result: end?.result,
      thrown: end?.thrown,
      step: call.first,
      lastStep: lastPartOf(call).last,
      items: (inner.get(call) ?? []).map(itemOf),
    };
  };
  const sender = readings.get(senderStep)?.self ?? lifelineOfCode(trace.siteAt(senderStep));
  return { sender, items: outermost.map(itemOf) };
}

/** The calls or messages directly among some items, in a loop or not. */
function leavesOf<Leaf extends Call | Message>(items: readonly (Leaf | Round<Leaf>)[]): Leaf[] {
  return items.flatMap((item) => (item.kind === "round" ? leavesOf(item.items) : [item]));
}

/** All messages, in the order in which they are sent. */
export function messagesIn(items: readonly Item[]): Message[] {
  return leavesOf(items).flatMap((message) => [message, ...messagesIn(message.items)]);
}

function readAt(session: Session, steps: readonly number[]): Map<number, Reading> {
  const { trace } = session.recording;
  const readings = new Map<number, Reading>();
  const inOrder = [...new Set(steps)].sort((a, b) => a - b);
  session.visit(inOrder, 1, (step, [frame], valueReader) => {
    if (!frame) return;
    const locals = frame.locals();
    const textOf = (name: string, length: number): string | undefined =>
      name in locals ? clip(valueReader.textOf(locals[name]), length) : undefined;
    readings.set(step, {
      self: lifelineOfObject(locals.this, valueReader),
      arguments: trace.beginsFrame(step) ? argumentsOf(frame, locals, valueReader) : [],
      result: locals[RETURNS] === undefined ? undefined : textOf(RETURNS, LONGEST.result),
      thrown: textOf(THROWN, LONGEST.error),
    });
  });
  return readings;
}

function argumentsOf(
  { site }: FrameValues,
  locals: Record<string, unknown>,
  valueReader: ValueReader,
): string[] {
  const isVariable = (name: string): boolean => !["this", RETURNS, THROWN].includes(name);
  const parameters = site.names.parameters ?? Object.keys(locals).filter(isVariable);
  const textOf = (name: string): string => valueReader.textOf(locals[name]);
  const given = parameters.findLastIndex(
    (it) => typeof it !== "string" || locals[it] !== undefined,
  );
  return parameters.slice(0, given + 1).map((parameter) => {
    if (typeof parameter === "string") return clip(textOf(parameter), LONGEST.argument);
    const parts = parameter.map((name) => `${name}: ${textOf(name)}`);
    return `{${clip(parts.join(", "), LONGEST.argument)}}`;
  });
}

function lifelineOfObject(self: unknown, valueReader: ValueReader): Lifeline | undefined {
  const id = valueReader.idOf(self);
  if (id === undefined) return undefined;
  const [type, name] = [valueReader.classOf(self), nameOf(self, valueReader)];
  return { id: `object ${id}`, kind: "object", type, name: name && clip(name, LONGEST.name) };
}

function lifelineOfCode({ owner, file }: Site): Lifeline {
  const { type } = partsOf(owner);
  if (type) return { id: `class ${type}`, kind: "class", type };
  return { id: `file ${file}`, kind: "file", type: file.split("/").at(-1) ?? file };
}
