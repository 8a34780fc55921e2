import { pictureOf, pictureOfBoards } from "../capture/picture.js";
import { reportOf, type DebuggingReport, type Section } from "../capture/report.js";
import { failureAt } from "../failure.js";
import { stepTo } from "../paths.js";
import { shortName, type Files } from "../program.js";
import { JavaScriptSession } from "../javascript/session.js";
import type { Session } from "../session.js";
import type { Pane } from "../../moldable/presenting/presentation.js";
import { faultyProgram, navigationsTo, type Case, type Stop } from "./case.js";
import { fixOf } from "./patch.js";
import { symptomOf } from "./symptom.js";

/** The sentence by which a walkthrough is told from a report that someone wrote. */
export const SIGNATURE = "`boardglass walkthrough` wrote this file.";

const INTRODUCTION =
  "Each fault here was planted on purpose, as a small change to the source of Boardglass's games. " +
  `Each picture comes from a real run of the changed source. ${SIGNATURE}`;

/** All cases, worked from real runs, as the report that the exercise asks for. */
export function walkthrough(cases: readonly Case[], library: Files): DebuggingReport {
  return reportOf(
    cases.map((each) => sectionOn(each, library)),
    INTRODUCTION,
  );
}

function sectionOn(aCase: Case, library: Files): Section {
  const { title, game, technique, example, hypothesis, cause, fix } = aCase;
  const { wrong, right } = fixOf(aCase.patch, library);
  const session = new JavaScriptSession(faultyProgram(aCase, library));
  const symptom = symptomOf(aCase, library, session);
  const boards = {
    alt: "The expected and the actual board",
    text: `The run ends with:\n\n${fenced("text", symptom.message)}`,
    svg: pictureOfBoards({
      [`Expected: ${symptom.expected.status}`]: symptom.expected.board,
      [`Actual: ${symptom.actual.status}`]: symptom.actual.board,
    }),
  };
  const stops = aCase.stops.map((stop, index) => ({
    alt: stop.title,
    text: `${index === 0 ? `**Guess.** ${hypothesis}\n\n` : ""}### ${stop.title}\n\n${stop.text}`,
    svg: pictureAt(session, aCase, index),
  }));
  const signed = (sign: string, code: string): string => code.replace(/^/gm, `${sign} `);
  const difference = fenced("diff", `${signed("-", wrong)}\n${signed("+", right)}`);
  return {
    title,
    before: `${game}. Technique: ${technique.toLowerCase()}.\n\n**Symptom.** ${aCase.symptom}\n\n${fenced("ts", example)}`,
    figures: [boards, ...stops],
    after: `### Cause and fix\n\n${cause}\n\n${fix} In \`${shortName(aCase.patch.file)}\`:\n\n${difference}`,
  };
}

function pictureAt(session: Session, aCase: Case, index: number): string {
  const { sees, opens } = aCase.stops[index] as Stop;
  const [expression, view] = opens;
  const moment = session.follow(navigationsTo(aCase, index));
  const stack = session.stackAt(moment.step);
  const names = Object.keys(sees);
  const { panes, watches } = session.snapshot(moment, {
    panes: [{ path: [] }, { path: [stepTo(expression)], view }],
    watches: names,
  });
  return pictureOf({
    source: session.recording.program.files[stack[moment.frame]?.file ?? ""] ?? "",
    stack,
    frame: moment.frame,
    locals: panes[0] as Pane,
    watches: watches.map(({ value }, i) => ({ name: names[i] as string, value })),
    chosen: panes[1],
    failure: failureAt(session.recording, moment.step),
  });
}

function fenced(language: string, code: string): string {
  return `\`\`\`${language}\n${code.trimEnd()}\n\`\`\``;
}
