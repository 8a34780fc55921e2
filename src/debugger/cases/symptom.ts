import type { Drawing } from "../../moldable/drawing.js";
import { stepTo } from "../paths.js";
import type { Files } from "../program.js";
import { JavaScriptSession } from "../javascript/session.js";
import type { Session } from "../session.js";
import { faultyProgram, correctProgram, type Case } from "./case.js";

/** How a case's game stands when its example has ended. */
export interface FinalBoard {
  readonly board: Drawing;
  readonly status: string;
}

/** A case's example with and without its fault. */
export interface Symptom {
  /** The error, or why the run was stopped. */
  readonly message: string;
  readonly expected: FinalBoard;
  readonly actual: FinalBoard;
}

/** Runs a case's example both ways. The faulty run may be given, if there is one already. */
export function symptomOf(
  aCase: Case,
  library: Files,
  faulty: Session = new JavaScriptSession(faultyProgram(aCase, library)),
): Symptom {
  const expected = finalBoardOf(new JavaScriptSession(correctProgram(aCase, library)));
  return { message: faulty.recording.ending.message, expected, actual: finalBoardOf(faulty) };
}

function finalBoardOf(session: Session): FinalBoard {
  const { step } = session.recording.ending;
  const frame = session.stackAt(step).length - 1;
  const panes = [{ path: [stepTo("game")], view: "Board" }, { path: [stepTo("game.status")] }];
  const [board, status] = session
    .snapshot({ step, frame }, { panes })
    .panes.map(({ content }) => content);
  if (board?.kind !== "picture" || status?.kind !== "text") {
    throw new Error("A case's example must have a variable `game`, with a board and a status.");
  }
  return { board: board.drawing, status: status.text };
}
