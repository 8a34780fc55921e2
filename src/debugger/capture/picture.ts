import {
  terminalLines,
  withoutCodes,
  type TextRun as TerminalRun,
} from "../../inspector/terminal-text.js";
import { asText, widthOf } from "../../moldable/presenting/as-text.js";
import type { Drawing, MarkOptions } from "../../moldable/drawing.js";
import { clip } from "../../moldable/label.js";
import type { Cell, Content, Pane } from "../../moldable/presenting/presentation.js";
import { toSvg } from "../../moldable/pictures/svg.js";
import { languageOf, nameAndLine, shortName, type Language } from "../program.js";
import type { TestFailure } from "../recorded.js";
import type { StackEntry } from "../session.js";
import { BLUE, FAINT, GAP, GREEN, PINK, RED, type TextRun } from "./layout.js";
import { column, drawMore, fitted, page, row, rowsOf, textLine, titled } from "./layout.js";
import { drawComparison, drawSymptom } from "./symptom.js";
import { drawTerminal } from "./terminal.js";

/** What the debugger shows at one moment. */
export interface CapturedState {
  /** The text of the chosen frame's file. */
  readonly source: string;
  readonly stack: readonly StackEntry[];
  readonly frame: number;
  readonly locals: Pane;
  readonly watches: readonly { readonly name: string; readonly value: Cell }[];
  /** The pane that the reader opened last, if any. */
  readonly chosen?: Pane;
  /** The board beside the code: a pane's content, or the lines that a turn printed. */
  readonly board?: { readonly title: string; readonly shows: Content | TerminalRun[][] };
  /** What has gone wrong at this very step, if anything. */
  readonly failure?: TestFailure;
}

const [CODE_WIDTH, VIEW_WIDTH, WIDEST_BESIDE] = [830, 400, 560];
const HALF_WIDTH = (CODE_WIDTH - GAP) / 2;
const MAX = { linesAround: 7, frames: 8, fields: 14, viewLines: 40 };
const MARGIN = " ".repeat(5);
const [MARGIN_WIDTH, LETTERS_BESIDE_NAME] = [40, 48];

/** A text of one line that is longer than any board is wide. */
const PARAGRAPH = /^.{161,}$/;

const CHOSEN: MarkOptions = { role: "area", ...BLUE };

/** A comment, a string or a keyword. */
const syntaxOf = (keywords: string): RegExp =>
  new RegExp(
    String.raw`(//.*|^\s*/?\*.*)|("[^"]*"|'[^']*'|\x60[^\x60]*\x60)|\b(${keywords})\b`,
    "g",
  );
const SHARED_KEYWORDS = "return|if|else|for|while|new|class|this|throw|import|private";
const SYNTAX: Record<Language, RegExp> = {
  typescript: syntaxOf(`${SHARED_KEYWORDS}|const|let|function|of|export|from|readonly|get`),
  java: syntaxOf(`${SHARED_KEYWORDS}|public|static|final|void|int|long|double|boolean|var|assert`),
  cpp: syntaxOf(`${SHARED_KEYWORDS}|public|struct|const|void|int|char|double|bool|auto|delete`),
};

/** A moment as an SVG file: the source at its line, the stack, the variables, the chosen view and the board. */
export function pictureOf(state: CapturedState): string {
  const { locals, watches, chosen, board, failure } = state;
  const variables = [
    drawFields("Locals", locals.content.kind === "fields" ? locals.content.fields : []),
  ];
  if (watches.length > 0) variables.push(drawFields("Watch", watches));
  const columns = [column([drawSource(state), row([drawStack(state), column(variables)])])];
  const views = [board, chosen && { title: titleOf(chosen), shows: chosen.content }].flatMap(
    (view) => (view ? drawView(view) : []),
  );
  // Beside the code, a wide board would make the whole picture too small to read.
  const beside = views.filter(({ width }) => width <= WIDEST_BESIDE);
  if (beside.length > 0) columns.push(column(beside));
  const body = column([row(columns), ...views.filter((view) => !beside.includes(view))]);
  return toSvg(page(failure ? column([drawSymptom(body.width, failure), body]) : body));
}

/** What a heading calls a pane. */
export function titleOf({ label, view }: Pane): string {
  return [clip(label, 36), view].filter(Boolean).join(" › ");
}

/** Some boards side by side, each under its title, as an SVG file. */
export function pictureOfBoards(boards: Record<string, Drawing>): string {
  const columns = Object.entries(boards).map(([title, board]) =>
    titled(VIEW_WIDTH, title, [fitted(VIEW_WIDTH, board)]),
  );
  return toSvg(page(row(columns)));
}

function drawSource({ source, stack, frame }: CapturedState): Drawing {
  const { file, line, kind } = stack[frame] as StackEntry;
  const first = Math.max(1, line - MAX.linesAround);
  const ground: MarkOptions =
    kind === "throw" || kind === "fault" ? { role: "area", ...RED } : { role: "highlight" };
  const shown = source.split(/\r\n?|\n/).slice(first - 1, line + MAX.linesAround);
  const lines = shown.flatMap((text, offset) => {
    const isCurrent = first + offset === line;
    const margin = `${isCurrent ? "▶" : " "}${String(first + offset).padStart(3)} `;
    // Only the current line must be seen whole.
    const rows = isCurrent ? rowsOf(CODE_WIDTH - MARGIN_WIDTH, text) : [{ text }];
    return rows.slice(0, MAX.linesAround).map((each, index) => {
      const code = coloured(each.text, languageOf(file));
      const runs: TextRun[] = [[index === 0 ? margin : MARGIN, FAINT], ...code];
      return textLine(CODE_WIDTH, runs, isCurrent ? ground : undefined);
    });
  });
  return titled(CODE_WIDTH, `${shortName(file)}, line ${line}`, lines);
}

function coloured(line: string, language: Language): TextRun[] {
  // Splitting gives plain text, then what each of the three groups caught, over and over.
  return line
    .split(SYNTAX[language])
    .map((text = "", index) => [text, [{}, FAINT, GREEN, PINK][index % 4]]);
}

function drawStack({ stack, frame }: CapturedState): Drawing {
  const first = Math.max(0, frame - MAX.frames + 1);
  const lines = stack.slice(first, first + MAX.frames).map((entry) => {
    const runs: TextRun[] = [[entry.owner], [`  ${nameAndLine(entry)}`, FAINT]];
    return textLine(HALF_WIDTH, runs, entry === stack[frame] ? CHOSEN : undefined);
  });
  const rest = stack.length - first - MAX.frames;
  return titled(HALF_WIDTH, "Call stack", [...drawMore(first), ...lines, ...drawMore(rest)]);
}

function drawFields(title: string, fields: CapturedState["watches"]): Drawing {
  const lines = fields.slice(0, MAX.fields).flatMap(({ name, value }) => {
    const colour = value.type === "error" ? RED : BLUE;
    if (widthOf(name + value.text) <= LETTERS_BESIDE_NAME)
      return textLine(HALF_WIDTH, [
        [`${name}  `, FAINT],
        [value.text, colour],
      ]);
    return [
      ...rowsOf(HALF_WIDTH, name).map(({ text }) => textLine(HALF_WIDTH, [[text, FAINT]])),
      ...rowsOf(HALF_WIDTH - GAP, value.text).map(({ text }) =>
        textLine(HALF_WIDTH, [[`  ${text}`, colour]]),
      ),
    ];
  });
  return titled(HALF_WIDTH, title, [...lines, ...drawMore(fields.length - MAX.fields)]);
}

function drawView({ title, shows }: NonNullable<CapturedState["board"]>): Drawing {
  const drawing = Array.isArray(shows) ? drawTerminal(shows) : drawContent(shows);
  return titled(Math.max(VIEW_WIDTH, drawing.width), title, [drawing]);
}

function drawContent(content: Content): Drawing {
  if (content.kind === "picture" || content.kind === "graph")
    return fitted(VIEW_WIDTH, content.drawing);
  if (content.kind === "stack") {
    const parts = content.parts.map(({ title, content }) =>
      column([...(title ? [textLine(VIEW_WIDTH, [[title, FAINT]])] : []), drawContent(content)]),
    );
    return column(parts, 6);
  }
  if (content.kind === "diff") {
    const textOf = (side: 0 | 1): string =>
      content.lines.flatMap((it) => it[side] ?? []).join("\n");
    return column(drawComparison(VIEW_WIDTH, content.names, [textOf(0), textOf(1)]), 6);
  }
  const whole = asText(content);
  // Columns would no longer align if their lines were broken.
  const isProse = ["fields", "tree", "error"].includes(content.kind) || PARAGRAPH.test(whole);
  if (!isProse) return drawTerminal(terminalLines([whole]));
  const texts = rowsOf(VIEW_WIDTH, withoutCodes(whole)).map(({ text }) => text);
  const lines = texts.slice(0, MAX.viewLines).map((text) => textLine(VIEW_WIDTH, [[text]]));
  return column([...lines, ...drawMore(texts.length - MAX.viewLines)]);
}
