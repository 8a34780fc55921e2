import MagicString from "magic-string";

/** A stretch of code. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const ADDED = / \/\*‹\*\/.*?(\/\*›\*\/|$)/gs;
const ASYNC_WRAPPER = /^[^{]*\{(?:const \$bg_arguments[^;]*;)?return \$bgAsync\.(call|generate)/;
const HIDDEN = / \/\*« (.*?) »\*\//g;

/** Changes to a module's code. What is added is marked, so that it can be hidden again. */
export class Edits {
  private readonly text: MagicString;

  constructor(code: string) {
    this.text = new MagicString(code);
  }

  /** Puts code around a span, inside whatever was put around it earlier. */
  wrap({ start, end }: Span, before: string, after = ""): void {
    this.insert(start, before);
    if (after) this.text.prependLeft(end, marked(after));
  }

  /** Puts code at an offset, after whatever was put there earlier. */
  insert(offset: number, code: string): void {
    this.text.appendRight(offset, marked(code));
  }

  /** Exchanges a span for other code, and keeps its lines and what was put around it. */
  replace({ start, end }: Span, code: string): void {
    this.text.update(start, end, code + this.text.original.slice(start, end).replace(/[^\n]/g, ""));
  }

  /** Takes a keyword or a sign out of the code, but not out of what a reader is shown. */
  hide({ start, end }: Span): void {
    this.text.update(start, end, ` /*« ${this.text.original.slice(start, end)} »*/`);
  }

  /** Where an offset of the original code lies in the changed code. */
  offsetOf(original: number): number {
    return this.text.slice(0, original).length;
  }

  toString(): string {
    return this.text.toString();
  }
}

/** Whether some source is that of a function which was async before it was instrumented. */
export function wasAsync(code: string): "function" | "generator" | undefined {
  const [, method] = ASYNC_WRAPPER.exec(code) ?? [];
  if (!method) return undefined;
  return method === "call" ? "function" : "generator";
}

/** The source of an instrumented function, as it was before. */
export function withoutProbes(code: string): string {
  const keyword = wasAsync(code) ? "async " : "";
  // The source of an async arrow begins in the middle of what was added.
  const whole = code.startsWith("($bg") || code.startsWith("(...$bg") ? ` /*‹*/${code}` : code;
  return keyword + whole.replace(ADDED, "").replace(HIDDEN, "$1");
}

function marked(code: string): string {
  // The space keeps a division sign before the mark from becoming a comment.
  return ` /*‹*/${code}/*›*/`;
}
