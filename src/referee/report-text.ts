// A report as text for a terminal of 80 columns.
import { counted } from "../moldable/label.js";
import type { DifferenceReport, FailureReport, RefereeReport, ShownGame } from "./report.js";

const WIDTH = 79;
const BOARD_WIDTH = 40;
const MAX_LINES_SHOWN = 30;

/** The verdict on a program that answered every line. */
export function verdictText(report: RefereeReport): string {
  const { title, situations, games, seed, difference } = report;
  const played = `${counted(situations, "situation")} and ${counted(games, "game")} of seed ${seed}`;
  const where = games > 0 ? `game ${games} of seed ${seed}` : `situation ${situations}`;
  return paragraphs(
    difference
      ? [
          wrapped(`${title}: your game differs from ours in ${where}.`),
          ...differenceText(difference),
          ...readingsText(report),
        ]
      : [
          wrapped(`${title}: your game agrees with ours in ${played}.`),
          ...readingsText(report),
          ...rulesText(report),
        ],
  );
}

/** Why a program gave no answer, and the game up to there. */
export function failureText(failure: FailureReport): string {
  const advice =
    "The rules forbid the last line. If your game refuses it with an exception, catch that in the adapter, and answer as usual.";
  return paragraphs([
    `boardglass: ${failure.message}`,
    failure.lines.length > 1 ? gameText(failure) : "",
    failure.isForbidden && failure.kind === "crash" ? wrapped(advice) : "",
  ]);
}

/** Some texts with an empty line between them. Empty ones are left out. */
export function paragraphs(texts: readonly string[]): string {
  return texts.filter(Boolean).join("\n\n");
}

function differenceText(difference: DifferenceReport): string[] {
  const { text, details, boards, expected, actual, inconsistency } = difference;
  return [
    wrapped(`Broken rule: ${text}.`),
    gameText(difference),
    sideBySide(`By the rules\n${boards.expected}`, `Your game\n${boards.actual}`),
    [
      wrapped(expected, "Right answer:  "),
      wrapped(actual, "Your answer:   "),
      ...details.map((detail) => wrapped(detail)),
    ].join("\n"),
    inconsistency
      ? wrapped(
          `The brief can also be read to say that ${inconsistency.text}. That would be accepted, ` +
            `but your game does not keep to it after these lines: ${ending(inconsistency.lines)}.`,
        )
      : "",
  ];
}

function gameText({ lines, story }: ShownGame): string {
  const shown = story.slice(-MAX_LINES_SHOWN);
  const sent = lines.slice(-shown.length);
  const width = Math.max(...sent.map(({ length }) => length));
  const rows = sent.map((line, index) =>
    width < BOARD_WIDTH
      ? wrapped(shown[index] ?? "", `  ${line.padEnd(width)}   `)
      : `  ${line}\n${wrapped(shown[index] ?? "", "      ")}`,
  );
  const hidden = lines.length - shown.length;
  return [...(hidden > 0 ? [`  (${counted(hidden, "earlier line")})`] : []), ...rows].join("\n");
}

function ending(lines: readonly string[]): string {
  const hidden = lines.length > MAX_LINES_SHOWN ? ["…"] : [];
  return [...hidden, ...lines.slice(-MAX_LINES_SHOWN)].join(", ");
}

function readingsText({ readings }: RefereeReport): string[] {
  const heading =
    "Where the brief is ambiguous, your game follows another reading than ours. That is no fault, and it was checked under your reading.";
  const pairs = readings.map(
    ({ text, ours }) => `${wrapped(text, "  Yours: ")}\n${wrapped(ours, "  Ours:  ")}`,
  );
  return pairs.length > 0 ? [wrapped(heading), ...pairs] : [];
}

function rulesText({ exercised, notExercised, notChecked }: RefereeReport): string[] {
  const list = (heading: string, items: readonly string[]): string =>
    items.length > 0 ? [heading, ...items].join("\n") : "";
  const item = (text: string): string => wrapped(text, "  - ");
  return [
    list(
      "Rules that were exercised, and how often:",
      exercised.map(({ text, times }) => wrapped(text, `${String(times).padStart(7)}  `)),
    ),
    list(
      "Rules that were not exercised, as no game came to them:",
      notExercised.map(({ text }) => item(text)),
    ),
    list("What the referee does not check:", notChecked.map(item)),
  ];
}

function sideBySide(left: string, right: string): string {
  const [lefts, rights] = [left.trimEnd().split("\n"), right.trimEnd().split("\n")];
  return Array.from({ length: Math.max(lefts.length, rights.length) }, (_, row) =>
    ((lefts[row] ?? "").padEnd(BOARD_WIDTH) + (rights[row] ?? "")).trimEnd(),
  ).join("\n");
}

/** A text in lines that fit. The first begins with `lead`, and the others are indented as far. */
function wrapped(text: string, lead = ""): string {
  const fitting = new RegExp(`\\S.{0,${WIDTH - lead.length - 1}}(?= |$)|\\S+`, "g");
  return lead + (text.match(fitting) ?? []).join(`\n${" ".repeat(lead.length)}`);
}
