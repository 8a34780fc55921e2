// A report as text for a terminal of 80 columns.
import { printable } from "../input/printable.js";
import { counted } from "../moldable/label.js";
import type { DifferenceReport, FailureReport, FollowUp, RefereeReport } from "./report.js";
import type { RuleVerdict, ShownGame } from "./report.js";

const WIDTH = 79;
const BOARD_WIDTH = 40;
const MAX_LINES_SHOWN = 30;
const VERDICTS = { broken: "Broken", notReached: "Not reached", skipped: "Skipped", kept: "Kept" };
const QUALIFICATIONS: Record<string, string> = {
  kept: ", in the lines that tested it",
  notReached: ", or hidden by another rule",
};

/** Each broken rule with its game, and then the verdict on every rule, where a terminal ends. */
export function verdictText(report: RefereeReport): string {
  const { differences, notChecked } = report;
  return paragraphs([
    ...differences.flatMap(differenceText),
    differences.length > 0 ? "-".repeat(WIDTH) : "",
    ...readingsText(report),
    ...rulesText(report.rules),
    ["What the referee does not check:", ...notChecked.map((it) => wrapped(it, "  - "))].join("\n"),
    summaryText(report),
    suggestionText(report),
  ]);
}

/** Why a program gave no answer, and the game up to there. */
export function failureText(failure: FailureReport): string {
  const { kind, isForbidden } = failure;
  const advice =
    "The rules forbid the last line. If your game refuses it with an exception, catch that in the adapter, and answer as usual.";
  return paragraphs([
    `boardglass: ${failure.message}`,
    failure.lines.length > 1 ? gameText(failure) : "",
    isForbidden && kind === "crash" ? wrapped(advice) : "",
    followUpText(failure),
  ]);
}

/** Some texts with an empty line between them. Empty ones are left out. */
function paragraphs(texts: readonly string[]): string {
  return texts.filter(Boolean).join("\n\n");
}

function summaryText(report: RefereeReport): string {
  const { title, situations, games, seed, rules, differences, failure } = report;
  const played = `${counted(situations, "situation")} and ${counted(games, "game")} of seed ${seed}`;
  const agreement = failure ? "gave no answer that differs from" : "agrees with";
  const outcome = differences.length > 0 ? "differs from" : agreement;
  const counts = Object.entries(VERDICTS).flatMap(([wanted, word]) => {
    const { length } = rules.filter(({ verdict }) => verdict === wanted);
    return length > 0 ? `${length} ${word.toLowerCase()}` : [];
  });
  const gap = failure ? ` ${gapText(failure)}` : "";
  return wrapped(
    `${title}: your game ${outcome} ours in ${played}.${gap} Rules: ${counts.join(", ")}.`,
  );
}

function gapText({ endsCheck, leftOut }: FailureReport): string {
  return endsCheck
    ? "It then gave no answer, so the check is not complete."
    : `It failed to answer at ${leftOut.join(", ")}, so the check went on without such lines.`;
}

function suggestionText({ suggestedFlags }: RefereeReport): string {
  if (!suggestedFlags) return "";
  const advice = "Your answers fit another board. If you meant to build that one, use these flags:";
  return `${wrapped(advice)}\n  ${suggestedFlags}`;
}

function followUpText({ link, file, debug }: FollowUp): string {
  const [, port] = /^http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/.exec(link ?? "") ?? [];
  const serve = port ? ` (first run \`boardglass serve --port ${port}\`)` : "";
  return printable(
    paragraphs([
      link ? `The position before the last line${serve}:\n${link}` : "",
      file ? `The lines are in ${file}. To follow your program through them:\n  ${debug}` : "",
    ]),
  );
}

function differenceText(difference: DifferenceReport): string[] {
  const { rule, text, details, boards, expected, actual, inconsistency } = difference;
  return [
    `${`--- ${rule} `.padEnd(WIDTH, "-")}\n${wrapped(`Broken rule: ${text}.`)}`,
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
    followUpText(difference),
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

function rulesText(rules: readonly RuleVerdict[]): string[] {
  const width = Math.max(...rules.map(({ rule }) => rule.length));
  const row = ({ rule, text, verdict, times }: RuleVerdict): string =>
    wrapped(
      verdict === "kept" ? `${text} (${counted(times, "line")})` : text,
      `  ${rule.padEnd(width)}  `,
    );
  return Object.entries(VERDICTS)
    .reverse()
    .map(([wanted, word]) => [
      `${word}${QUALIFICATIONS[wanted] ?? ""}:`,
      ...rules.filter((it) => it.verdict === wanted).map(row),
    ])
    .filter((lines) => lines.length > 1)
    .map((lines) => lines.join("\n"));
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
