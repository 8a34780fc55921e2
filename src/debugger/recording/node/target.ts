// Programs whose runs are logged, and files of such runs, as `debug` and `trace` take them.
import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { InputError } from "../../../input/input-error.js";
import { explained, readText } from "../../../node/files.js";
import { readBody } from "../../../node/local-server.js";
import type { Target } from "../../node/target.js";
import type { Run } from "../language.js";
import { openRun, writeRun, type Languages } from "../run-file.js";
import { RecordingSession } from "../session.js";
import type { Recorder } from "./recorder.js";
import { ServedRuns } from "./served-runs.js";

/** A program, which is built and run whenever a recording is wanted. `input` names a file. */
export function programTarget(
  recorder: Recorder,
  { args, input }: { readonly args: readonly string[]; readonly input?: string },
): Target {
  /** Ends the program, if it is running, and tells whether it was. */
  let stop = (): boolean => false;
  let latest: Run | undefined;
  let folder: string | undefined;
  if (recorder.close) process.on("exit", () => recorder.close?.());
  const handlers = Object.entries({
    // While the program runs, Ctrl-C ends only that.
    SIGINT: (): boolean => stop() || process.exit(130),
    // These too must leave no process and no scratch folder. A closed terminal sends the second.
    SIGTERM: () => (stop(), process.exit(143)),
    SIGHUP: () => (stop(), process.exit(129)),
  });
  for (const [signal, handler] of handlers) process.on(signal, handler);
  const { language, answer } = recorder;

  return {
    get folder() {
      return folder;
    },
    async record() {
      const program = await recorder.build();
      folder = program.folder;
      const running = new AbortController();
      stop = () => (running.abort(), true);
      try {
        latest = await program.record({
          args,
          input: input && readText(input),
          // Whoever plays must see the questions. Standard output is kept for the command's result.
          echo: (bytes) => program.readsInput && process.stderr.write(bytes),
          signal: running.signal,
        });
      } finally {
        stop = () => false;
      }
      // A handler would have to wait for `trace` to work out its answer, which can take minutes.
      if (!recorder.close) for (const [signal, handler] of handlers) process.off(signal, handler);
      return new RecordingSession(language.open(latest, answer));
    },
    save: () => writeRun(latest as Run),
    async serve(site) {
      const runs = new ServedRuns(recorder, { args, input });
      stop = () => runs.current.stop();
      // A program that waits for input is answered in the page, which must be there by then.
      await Promise.race([runs.file, runs.current.waits]);
      return answering(site, {
        "/program.json": () => JSON.stringify({ isRecording: true, canAsk: !!answer }),
        "/run.bgrun": () => runs.file,
        "/run.bgrun?again": () => runs.again(),
        "/progress": () => JSON.stringify(runs.current.progress),
        "/input": (line) => void runs.current.type(line),
        "/end-input": () => void runs.current.type(),
        "/stop": () => void stop(),
        "/ask": answer,
      });
    },
  };
}

/** A recording in a file. Nothing that comes of it starts a process. */
export function fileTarget(file: string, languages: Languages): Target {
  const read = (): Uint8Array => explained(`${file}: cannot be read`, () => readFileSync(file));
  const record = (): Promise<RecordingSession> => openRun(file, read(), languages);
  return {
    record,
    save: async () => read(),
    async serve(site) {
      await record();
      return answering(site, {
        "/program.json": () => JSON.stringify({ isRecording: true, canAsk: false }),
        "/progress": () => JSON.stringify({ phase: "over", output: "", takesInput: false }),
        "/run.bgrun": read,
        "/run.bgrun?again": read,
      });
    },
  };
}

type Answer = (body: string) => string | Uint8Array | Promise<Uint8Array> | undefined;

function answering(
  site: RequestListener,
  answers: Readonly<Record<string, Answer | undefined>>,
): RequestListener {
  return async (request, response) => {
    const answer = answers[request.url ?? ""];
    if (!answer) return site(request, response);
    response.setHeader("cache-control", "no-store");
    try {
      response.end(await answer(await readBody(request)));
    } catch (error) {
      response.writeHead(error instanceof InputError ? 422 : 500).end((error as Error).message);
    }
  };
}
