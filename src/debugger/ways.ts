import { InputError } from "../input/input-error.js";
import { stepTo } from "./paths.js";
import { search } from "./search.js";
import type { Moment, Session } from "./session.js";
import type { Direction, Stride } from "./trace.js";

/** How to get from one moment to another, said by what happens there and not by any number. */
export type Way =
  | { readonly to: "the failure" }
  | { readonly to: "a caller"; readonly name: string }
  | { readonly to: "the last change"; readonly of: string }
  | { readonly to: "a stride"; readonly stride: Stride; readonly direction: Direction }
  | {
      readonly to: "a breakpoint";
      /** The function, as the call stack calls it. */
      readonly in: string;
      /** A piece of the line's text. Without it, the stop is where the function returns. */
      readonly at?: string;
      readonly when?: string;
      readonly direction: Direction;
    };

/** The moment that a way leads to. Throws if the run has none such. */
export function follow(session: Session, from: Moment, way: Way): Moment {
  if (way.to === "a caller") {
    const frame = session.stackAt(from.step).findIndex(({ owner }) => owner === way.name);
    if (frame >= 0) return { step: from.step, frame };
  } else {
    const step = stepOf(session, from, way);
    if (step !== undefined) return { step, frame: 0 };
  }
  throw new InputError(`This run does not reach ${describe(way)}.`);
}

function stepOf(
  session: Session,
  from: Moment,
  way: Exclude<Way, { to: "a caller" }>,
): number | undefined {
  const { recording } = session;
  switch (way.to) {
    case "the failure":
      return recording.ending.kind === "finished" ? undefined : recording.ending.step;
    case "the last change":
      return session.lastChange(from, [stepTo(way.of)]).step;
    case "a stride":
      return session.stride(from, way.stride, way.direction).step;
    case "a breakpoint": {
      const traps = new Map<number, string>();
      recording.trace.sites.forEach(({ owner, kind, file, line }, index) => {
        if (owner !== way.in) return;
        const text = recording.program.files[file]?.split(/\r\n?|\n/)[line - 1] ?? "";
        const fits = way.at
          ? kind === "statement" && text.includes(way.at)
          : /return|end/.test(kind);
        if (fits) traps.set(index + 1, way.when ?? "");
      });
      return search(recording, traps, from.step, way.direction).step;
    }
  }
}

function describe(way: Way): string {
  switch (way.to) {
    case "a caller":
      return `a call from ${way.name}`;
    case "the last change":
      return `a change of ${way.of}`;
    case "a breakpoint":
      return way.when ? `${way.in} while ${way.when}` : way.in;
    default:
      return way.to;
  }
}
