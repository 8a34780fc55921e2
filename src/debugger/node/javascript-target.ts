import type { RequestListener } from "node:http";
import { dirname, join } from "node:path";
import { printable } from "../../input/printable.js";
import { readText } from "../../node/files.js";
import { UsageError } from "../../node/usage-error.js";
import type { Outside, Question } from "../javascript/outside/answers.js";
import { Linker } from "../javascript/run/linker.js";
import { Run } from "../javascript/run/run.js";
import { textOf } from "../printed.js";
import { SourceError, type Input, type Program } from "../program.js";
import type { Session } from "../session.js";
import { builtLibrary } from "./library.js";
import { guardedOutside } from "./outside.js";
import { readProgram } from "./read-program.js";
import { StandardInput } from "./standard-input.js";
import { recordSupervised } from "./supervised-session.js";
import type { Target, TargetOptions } from "./target.js";

/** A TypeScript or JavaScript file, with all that it imports. */
export function javaScriptTarget(paths: readonly string[], options: TargetOptions): Target {
  const [file = ""] = paths;
  if (paths.length > 1) {
    throw new UsageError(
      "name one file, and what it imports comes with it; the program's own arguments go after --",
    );
  }
  const { input: inputFile, ...others } = options;
  const read = (): Program => ({
    ...readProgram(file),
    ...others,
    ...(inputFile && { input: { text: readText(inputFile), isEnded: true, isTyped: false } }),
  });
  return {
    folder: dirname(file),
    async record() {
      const program = withLibrary(withPathOf(file, read));
      return recordWithInput((input) =>
        withPathOf(file, () => recordSupervised({ input, ...program })),
      );
    },
    async serve(site) {
      // This compiles and links the program, but runs none of it.
      withPathOf(file, () => new Run(new Linker(withLibrary(read()))));
      const input = inputFile ? undefined : await pipedInput();
      return serveProgram(() => ({ input, ...read(), outsideAt: "../outside" }), site);
    },
  };
}

/** Records again whenever the run has come to wait for input, and more of that has come. */
async function recordWithInput(record: (input: Input) => Session): Promise<Session> {
  const stdin = new StandardInput();
  let shown = "";
  try {
    for (;;) {
      const { input } = stdin;
      const session = record(input);
      if (!session.recording.ending.waitsForInput) return session;
      if (!input.isTyped && (await stdin.readWaiting())) continue;
      // Whoever plays must see the questions. Standard output is kept for the command's result.
      const printed = textOf(session.recording.output);
      process.stderr.write(printable(printed.slice(shown.length)));
      await stdin.readMore();
      shown = printed + (input.isTyped ? stdin.input.text.slice(input.text.length) : "");
    }
  } finally {
    stdin.close();
  }
}

/** What has been piped into the command. Without any, the program is answered in the page. */
async function pipedInput(): Promise<Input | undefined> {
  const stdin = new StandardInput();
  while (!stdin.input.isTyped && !stdin.input.isEnded && (await stdin.readWaiting()));
  return stdin.input.text ? stdin.input : undefined;
}

function serveProgram(read: () => Program, site: RequestListener): RequestListener {
  let outside: Outside | undefined;
  const answerTo = ({ pathname, searchParams }: URL): unknown => {
    if (pathname === "/outside") return outside?.(searchParams.get("question") as Question);
    const program = read();
    outside = guardedOutside(program);
    return program;
  };
  return (request, response) => {
    const { url = "" } = request;
    if (!/^\/(program\.json$|outside\?question=)/.test(url)) return site(request, response);
    response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" });
    try {
      response.end(JSON.stringify(answerTo(new URL(url, "http://localhost"))));
    } catch (error) {
      response.end(JSON.stringify({ complaint: (error as Error).message }));
    }
  };
}

function withLibrary(program: Program): Program {
  return { ...program, files: { ...builtLibrary(), ...program.files } };
}

/** A program knows its files from the entry's folder, but a terminal from its own. */
function withPathOf<T>(entry: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    throw new SourceError(join(dirname(entry), error.file), error.line, error.reason);
  }
}
