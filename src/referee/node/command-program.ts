import { existsSync } from "node:fs";
import { printable } from "../../input/printable.js";
import { clip, counted } from "../../moldable/label.js";
import { ProgramFailure, type Program } from "../program.js";
import { answerIn, isAnswer, quoted, strayLines, unfinishedLine } from "../stray-output.js";
import type { Question } from "../stray-output.js";
import { Child } from "./child.js";

/** How long we listen for a line too many, and for the rest of what a faulty program has to say. */
const SECONDS = { ofSilence: 0.1, ofGrace: 1 };
const SHOWN_ERRORS = { first: 12, last: 6, width: 200 };

/** A program that a command starts, and that answers on its standard output. */
export class CommandProgram implements Program {
  private child: Child | undefined;
  private answered: { readonly question: Question; readonly text: string } | undefined;

  constructor(
    private readonly command: readonly string[],
    /** How long it may take over one answer, or to start. */
    private readonly seconds: number,
  ) {}

  async ask(line: string, read: Question["read"]): Promise<string> {
    this.refuseExtraLines();
    const question = { line, read, isFirst: !this.child };
    const child = (this.child ??= new Child(this.command));
    child.send(line);
    await child.until(() => child.output.includes("\n"), this.seconds);
    const [text] = linesIn(child);
    const answer = text !== undefined && answerIn(text, question);
    if (text === undefined || typeof answer !== "string") throw await this.failure(child, question);
    child.output = child.output.slice(text.length + 1);
    this.answered = { question, text };
    return answer;
  }

  async expectSilence(): Promise<void> {
    const { child } = this;
    await child?.until(() => child.output.includes("\n"), SECONDS.ofSilence);
    if (child && linesIn(child).length > 0) await child.until(() => false, SECONDS.ofGrace);
    this.refuseExtraLines();
  }

  stop(): void {
    this.child?.kill();
    this.child = this.answered = undefined;
  }

  private refuseExtraLines(): void {
    const { child, answered } = this;
    if (!child || !answered || !child.output.includes("\n")) return;
    if (child.isFlooding) throw flood(child, answered.question);
    throw strayLines([answered.text, ...linesIn(child)], answered.question);
  }

  private async failure(child: Child, question: Question): Promise<ProgramFailure> {
    // What follows a stray line tells a banner from a flood, a crash or a garbled answer.
    if (linesIn(child).length > 0) await child.until(() => false, SECONDS.ofGrace);
    const lines = linesIn(child);
    if (child.startError) return notStarted(this.command, child.startError);
    if (child.isFlooding) return flood(child, question);
    if (lines.some((text) => isAnswer(text, question))) return strayLines(lines, question);
    if (child.ending !== null && (child.ending !== 0 || lines.length === 0)) {
      return ended(child, question);
    }
    if (lines.length > 0) return strayLines(lines, question);
    return child.output.trim()
      ? unfinishedLine(child.output, question)
      : this.hang(child, question);
  }

  /** An answer that is stuck in a buffer comes out when the program's input ends. A loop stays. */
  private async hang(child: Child, { line, isFirst }: Question): Promise<ProgramFailure> {
    child.closeInput();
    await child.until(() => false, SECONDS.ofGrace);
    const silence = `your program did not answer ${quoted(line)} within ${counted(this.seconds, "second")}`;
    const slowStart = isFirst ? " If it is only slow to start, raise --timeout." : "";
    if (child.output.trim()) {
      const remedy = "Answer each line before reading the next, and flush the output each time.";
      const message = `${silence}, but did once its input had ended. ${remedy}${slowStart}`;
      return new ProgramFailure("unflushed", message);
    }
    const cause = child.isClosed
      ? "It was waiting for more input. Print and flush one answer to every line, also to a move that is forbidden."
      : "It hangs, perhaps in an endless loop, or it does not flush its output.";
    return new ProgramFailure("hang", `${silence}. ${cause}${slowStart}${errorsOf(child)}`);
  }
}

/** The whole lines that wait in a child's output. */
function linesIn({ output }: Child): string[] {
  return output.split("\n").slice(0, -1);
}

function notStarted([name = ""]: readonly string[], error: NodeJS.ErrnoException): ProgramFailure {
  const remedy = existsSync(name)
    ? `Write it as ./${name}.`
    : name.includes(" ")
      ? "Write the command after -- without quotes around the whole of it."
      : "Check its spelling, and that it is compiled, or installed and on the PATH.";
  const causes: Record<string, string> = {
    ENOENT: `was not found. ${remedy}`,
    EACCES:
      "is no program that may be run. Name the compiled program, or what runs it, such as java.",
  };
  const cause = causes[error.code ?? ""] ?? `cannot be started: ${error.message}`;
  return new ProgramFailure("notStarted", `the command ${quoted(name)} ${cause}`);
}

function flood({ output }: Child, { line }: Question): ProgramFailure {
  const [first = ""] = output.split("\n", 1);
  return new ProgramFailure(
    "flood",
    `after ${quoted(line)}, your program floods its output, beginning with ${quoted(first)}. ` +
      "Look for a loop that prints, and does not read the next line.",
  );
}

function ended(child: Child, { line }: Question): ProgramFailure {
  const { ending, output } = child;
  const printed = output.trim() ? `\nIts standard output:\n${excerpt(output)}` : "";
  const rest = `before it answered ${quoted(line)}.`;
  if (ending === 0) {
    const message = `your program ended ${rest} It must go on reading lines until its input ends.`;
    return new ProgramFailure("ended", message + printed + errorsOf(child));
  }
  const how = typeof ending === "number" ? `exit status ${ending}` : `the signal ${ending}`;
  const message = `your program crashed with ${how} ${rest}`;
  return new ProgramFailure("crash", message + printed + errorsOf(child));
}

function errorsOf({ errors }: Child): string {
  return errors.trim() ? `\nIts standard error:\n${excerpt(errors)}` : "";
}

/** Java names the cause at the top of a long stack trace, and Python at the bottom. */
function excerpt(text: string): string {
  const { first, last, width } = SHOWN_ERRORS;
  const lines = text.trim().split(/\r?\n/);
  const left = lines.length - first - last;
  if (left > 1) lines.splice(first, left, `(${counted(left, "more line")})`);
  return lines.map((line) => `  ${printable(clip(line, width))}`).join("\n");
}
