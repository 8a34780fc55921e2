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

/** A program, which is built and run whenever a recording is wanted. `input` names a file. */
export function programTarget(
  recorder: Recorder,
  { args, input }: { readonly args: readonly string[]; readonly input?: string },
): Target {
  let running: AbortController | undefined;
  let latest: Run | undefined;
  process.on("exit", () => recorder.close());
  // While the program runs, Ctrl-C ends only that.
  process.on("SIGINT", () => (running ? running.abort() : process.exit(130)));
  // These too must leave no process and no scratch folder. A closed terminal sends the second.
  process.on("SIGTERM", () => (running?.abort(), process.exit(143)));
  process.on("SIGHUP", () => (running?.abort(), process.exit(129)));

  const record = async (isAlwaysShown: boolean): Promise<Run> => {
    const program = await recorder.build();
    // Whoever plays must see the questions. Standard output is kept for the command's result.
    const isShown = isAlwaysShown || program.readsInput;
    running = new AbortController();
    try {
      return (latest = await program.record({
        args,
        input: input && readText(input),
        echo: (bytes) => isShown && process.stderr.write(bytes),
        signal: running.signal,
      }));
    } finally {
      running = undefined;
    }
  };
  const { language, answer } = recorder;

  return {
    record: async () => new RecordingSession(language.open(await record(false), answer)),
    save: () => writeRun(latest as Run),
    async serve(site) {
      const recordFile = async (): Promise<Uint8Array> => {
        console.error("Recording. Ctrl-C ends the program, and keeps its steps.");
        return writeRun(await record(true));
      };
      let file = await recordFile();
      let rerun: Promise<Uint8Array> | undefined;
      return answering(site, {
        "/program.json": () => JSON.stringify({ isRecording: true, canAsk: !!answer }),
        "/run.bgrun": () => file,
        "/run.bgrun?again": async () =>
          (file = await (rerun ??= recordFile().finally(() => (rerun = undefined)))),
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
        "/run.bgrun": read,
        "/run.bgrun?again": read,
      });
    },
  };
}

type Answer = (body: string) => string | Uint8Array | Promise<Uint8Array>;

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
