// Errors as the program would have them without the debugger.
import { attempt, peek } from "../../../moldable/reflect.js";

/** What the compiler has put into some code, and what V8 would have quoted without it. */
const GENERATED: readonly (readonly [RegExp, string])[] = [
  [/\(0 , \$bgImports\.([^)]+)\)/g, "$1"],
  [/\[\(intermediate value\),\(\$bg\.at.*?\)\]\[0\]/g, "(intermediate value)"],
  // V8 cuts the middle out of a long function, and with it the mark that ends what was added.
  [/ ?\/\*‹\*\/(?:(?!\/\*›\*\/).)*?\.\.\.<omitted>\.\.\.\S*/gs, " …"],
  [/ ?\/\*‹\*\/.*?\/\*›\*\//gs, ""],
  [/\$bgMeta/g, "import.meta"],
  [/\$bgImports\.|\$bg_|\$bg\.touch/g, ""],
  [/\$bg[\w.]*(\(\.\.\.\))?/g, "(intermediate value)"],
];
const FRAMES_SHOWN = 10;

/** What V8 tells of one frame of a stack trace. */
interface CallSite {
  getScriptNameOrSourceURL(): string | null;
  getLineNumber(): number | null;
  /** The offset in its script. */
  getPosition(): number;
  getFunctionName(): string | null;
  getTypeName(): string | null;
  isConstructor(): boolean;
}

/** Takes the compiler's names out of a message that quotes code, such as "… is not a function". */
export function hideGeneratedNames(error: unknown): void {
  const message = attempt(() => peek(error, "message"), undefined);
  if (typeof message !== "string" || !message.includes("$bg") || !(error instanceof Error)) return;
  const written = GENERATED.reduce((text, [code, was]) => text.replace(code, was), message);
  error.stack = error.stack?.replace(message, () => written);
  error.message = written;
}

/** For V8's `prepareStackTrace`: only the program's frames, with the lines that were written. */
export function stackFormatter(
  placeOf: (file: string, line: number) => string | undefined,
): (error: Error, frames: readonly CallSite[]) => string {
  return (error, frames) => {
    const lines: string[] = [];
    let isWrapper = false;
    for (const frame of frames) {
      const place = placeOf(frame.getScriptNameOrSourceURL() ?? "", frame.getLineNumber() ?? 1);
      // An async function is two: its body, and the wrapper that gives it to `Coroutines.call`.
      if (place && !isWrapper) lines.push(`\n    at ${describe(frame, place)}`);
      isWrapper =
        !place && frame.getTypeName() === "Coroutines" && frame.getFunctionName() === "call";
    }
    return Error.prototype.toString.call(error) + lines.slice(0, FRAMES_SHOWN).join("");
  };
}

/** Where the latest call of a function stands, in the code that runs. Only V8 can tell. */
export function callerOf(callee: () => unknown): { url: string; offset: number } | undefined {
  const { prepareStackTrace } = Error;
  const holder: { stack?: readonly CallSite[] | string } = {};
  Error.prepareStackTrace = (_, frames) => frames;
  Error.captureStackTrace(holder, callee);
  const [frame] = typeof holder.stack === "object" ? holder.stack : [];
  Error.prepareStackTrace = prepareStackTrace;
  return frame && { url: frame.getScriptNameOrSourceURL() ?? "", offset: frame.getPosition() };
}

function describe(frame: CallSite, place: string): string {
  const name = frame.getFunctionName();
  if (!name || /^(eval$|\$bg|\(anonymous)/.test(name)) return place;
  if (frame.isConstructor()) return `new ${name} (${place})`;
  const type = frame.getTypeName();
  return `${type ? `${type}.` : ""}${name} (${place})`;
}
