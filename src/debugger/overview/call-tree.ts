// The calls that a turn makes, as a tree.
import { callsIn } from "../diagrams/calls.js";
import { readMessages, type Item } from "../diagrams/messages.js";
import type { Session } from "../session.js";
import type { Stretch } from "./loops.js";

/** The calls in some steps, with their arguments and results. A loop shows its telling rounds. */
export function callTreeOf(session: Session, { step, end }: Stretch): Item[] {
  const { trace } = session.recording;
  const span = { first: step, last: end - 1, depth: trace.depthAt(step) };
  return readMessages(session, step, callsIn(session.recording, span)).items;
}
