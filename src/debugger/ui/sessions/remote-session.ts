import type { Tools } from "../../../moldable/presenting/presentation.js";
import type { Moment, Session } from "../../session.js";

/** The names of the questions that some kind of session answers. */
export type Question<Kind extends Session = Session> = Exclude<
  keyof Kind,
  "recording" | "visit" | "findWhere" | "writesTo" | "warningAbout"
>;

/** What a method takes, and what it gives. */
export type Values<Method> = Method extends (...values: infer Given) => unknown ? Given : never;
export type Answer<Method> = Method extends (...values: never) => infer Result ? Result : never;

/** A session as a page has it: in a worker, say, or on the server of `boardglass debug`. */
export interface RemoteSession {
  /** Rejects with a `SourceError` if the program cannot be run. */
  ask<Name extends Question>(
    method: Name,
    ...values: Values<Session[Name]>
  ): Promise<Answer<Session[Name]>>;
  /** If the reader's code can run on the objects of a moment, what an inspector needs for that. */
  toolsAt?(moment: Moment): Tools;
  /** For a run that waits for input: the run that goes on with a line or, given none, with the end. */
  withInput?(line: string | undefined): RemoteSession;
  /** Lets go of the run. Questions that are open are rejected. */
  close(): void;
}
