// Names the cause when a program prints something other than one answer to a line.
import { InputError } from "../input/input-error.js";
import { printable } from "../input/printable.js";
import { clip } from "../moldable/label.js";
import { ProgramFailure } from "./program.js";

const LONGEST_QUOTE = 70;
const LONGEST_PROMPT = 200;
const ONLY_ANSWERS =
  "Standard output is for the answers alone. Print all else to standard error " +
  "(System.err, std::cerr or console.error).";

/** One line that was sent, and the way to read its answer. */
export interface Question {
  readonly line: string;
  /** Whether it is the first since the program started. */
  readonly isFirst: boolean;
  read(words: readonly string[]): string;
}

/** The answer in a line of output, or why it is none. Trimming also drops a CR and a byte-order mark. */
export function answerIn(text: string, { read }: Question): string | InputError {
  try {
    return read(text.trim().toUpperCase().split(/\s+/).filter(Boolean));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** What is wrong with whole lines of output that are not just one answer. */
export function strayLines(lines: readonly string[], question: Question): ProgramFailure {
  const [first = ""] = lines;
  const after = `after ${quoted(question.line)}`;
  const prompt = lines.map((text) => promptIn(text, question)).find(Boolean);
  if (prompt) return promptFailure(prompt);
  const answerAt = lines.findIndex((text) => isAnswer(text, question));
  if (answerAt > 0 && question.isFirst) {
    const cause = `your program printed a banner or a prompt before its first answer: ${quoted(first)}`;
    return new ProgramFailure("banner", `${cause}. ${ONLY_ANSWERS}`);
  }
  const stray = lines[answerAt === 0 ? 1 : 0] ?? "";
  if (/[?:>]\s*$/.test(stray)) return promptFailure(stray);
  if (answerAt >= 0) {
    const cause = `${after}, your program printed more than one line. The extra line is ${quoted(stray)}`;
    return new ProgramFailure("extraLines", `${cause}. ${ONLY_ANSWERS}`);
  }
  const { message } = answerIn(first, question) as InputError;
  const cause = `${after}, your program printed ${quoted(first)}, which cannot be read as an answer`;
  return new ProgramFailure("unreadable", `${cause}: ${printable(message)}.`);
}

/** What is wrong with output that a program leaves without a line break, while it waits. */
export function unfinishedLine(text: string, question: Question): ProgramFailure {
  if (!isAnswer(text, question)) return promptFailure(text);
  const cause = `your program's answer ${quoted(text)} has no line break at its end`;
  return new ProgramFailure("unflushed", `${cause}. Print it with println or std::endl.`);
}

/** A program's text in quotes, short and safe for a terminal. */
export function quoted(text: string): string {
  return `"${printable(clip(text.replace(/\r$/, ""), LONGEST_QUOTE))}"`;
}

/** Whether a line of output can be read as an answer. */
export function isAnswer(text: string, question: Question): boolean {
  return typeof answerIn(text, question) === "string";
}

/** A prompt has no line break of its own, so the next answer comes on its line. */
function promptIn(text: string, question: Question): string | undefined {
  if (isAnswer(text, question)) return undefined;
  const ends = [...text.slice(0, LONGEST_PROMPT).matchAll(/[^\w\s,-]\s*/g)];
  return ends
    .map(({ index, 0: end }) => text.slice(0, index + end.length))
    .find((prompt) => isAnswer(text.slice(prompt.length), question));
}

function promptFailure(prompt: string): ProgramFailure {
  const cause = `your program printed a prompt, ${quoted(prompt)}`;
  return new ProgramFailure("prompt", `${cause}. ${ONLY_ANSWERS}`);
}
