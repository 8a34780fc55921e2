// Panes and watches, each from the program's state as it was, untouched by the others.
import { labelOf } from "../../../moldable/label.js";
import { emptyPane } from "../../../moldable/object-source.js";
import type { Pane, PaneRequest } from "../../../moldable/presenting/presentation.js";
import { expressionIn } from "../../paths.js";
import { paneIn, receiversIn } from "../../presenting.js";
import { paneOf } from "../../replayed-value.js";
import type { FrameSnapshot, Moment, SnapshotRequest, WatchResult } from "../../session.js";
import { mayHaveEffects } from "./effects.js";
import { printedAs } from "../output.js";
import { pauseAt, type Pause } from "./pause.js";
import { asWritten, watchIn } from "./presenting.js";
import { Reachable } from "./reachable.js";
import type { Recording } from "../recording.js";

const MAX_FRAMES = 20;

interface Question {
  readonly mayHaveEffects: boolean;
  /** Whether it shows several values, so that describing one could change the next. */
  readonly isPane?: boolean;
  /** Whether it is asked again, as that has happened. */
  readonly isRepeated?: boolean;
  answer(pause: Pause): void;
}

/** Questions share a replay until one of them may have changed something. */
export function snapshot(
  recording: Recording,
  { step, frame }: Moment,
  request: SnapshotRequest,
): FrameSnapshot {
  const panes: Pane[] = [];
  const watches: WatchResult[] = [];
  const questions: Question[] = (request.watches ?? []).map((expression) => ({
    mayHaveEffects: mayHaveEffects(expression),
    answer: (pause) => watches.push(watchIn(pause, frame, expression)),
  }));
  for (const [index, each] of (request.panes ?? []).entries()) {
    const expression = expressionIn(each.path);
    const printed = printedAs(expression);
    if (printed) panes[index] = printedPane(recording, printed, each);
    else
      questions.push({
        mayHaveEffects: mayHaveEffects(expression ?? "0"),
        isPane: true,
        answer: (pause) => (panes[index] = paneIn(pause, frame, each)),
      });
  }
  let receivers: FrameSnapshot["receivers"];
  if (request.receivers) {
    // They share the last pane's replay, and its check for changes.
    const last = questions.at(-1)?.isPane ? questions.pop() : undefined;
    const answer = (pause: Pause): void => {
      receivers = receiversIn(pause.frames, request.receivers ?? 0, labelOf);
      last?.answer(pause);
    };
    questions.push({ mayHaveEffects: false, isPane: true, ...last, answer });
  }
  const { hasOwnToString } = recording;
  const ask = (question: Question, pause: Pause): void => {
    const shown = question.isPane && hasOwnToString ? new Reachable(variablesIn(pause)) : undefined;
    if (question.isRepeated) shown?.removeToStrings();
    question.answer(pause);
    if (!question.isRepeated && shown?.hasChanged)
      questions.unshift({ ...question, isRepeated: true });
  };
  const roots = (request.panes ?? []).flatMap(({ path }) => expressionIn(path) ?? []);
  const expressions = [...roots, ...(request.watches ?? [])];
  do {
    pauseAt(
      recording,
      step,
      (pause) => {
        for (let next = questions.shift(); next; next = questions.shift()) {
          const question = next;
          pause.probe.runUntraced(() => ask(question, pause));
          if (pause.probe.hasRunOwnCode || question.isRepeated || question.mayHaveEffects) return;
        }
      },
      { expressions },
    );
  } while (questions.length > 0);
  return { panes: panes.map(asWritten), watches, ...(receivers && { receivers }) };
}

function variablesIn({ frames }: Pause): unknown[] {
  const nearest = frames.slice(0, MAX_FRAMES);
  return nearest.flatMap((frame) => Object.values({ ...frame.outer(), ...frame.locals() }));
}

/** A pane on an object as it was when it was printed, which is in the middle of a step. */
function printedPane(
  recording: Recording,
  wanted: { print: number; index: number },
  request: PaneRequest,
): Pane {
  let pane = emptyPane("Output", { kind: "error", message: "This run has not printed that." });
  let prints = 0;
  recording.replay({
    visit: () => Infinity,
    print(_text, values, probe) {
      if (prints++ < wanted.print) return;
      pane = probe.runUntraced(() =>
        paneOf(values[wanted.index], { ...request, path: request.path.slice(1) }),
      );
      probe.stop();
    },
  });
  return pane;
}
