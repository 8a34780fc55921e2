// A .bgrun file: a line with the file's version, then gzip of a line of JSON and the log.
import * as v from "valibot";
import { InputError } from "../../input/input-error.js";
import type { AskRecorder, RecordedLanguage, Run } from "./language.js";
import { LIMITS } from "./limits.js";
import { damaged, piecesOf } from "./log-reader.js";
import { RecordingSession } from "./session.js";

const VERSION = 2;
const NEWLINE = 10;

const HEADER = v.object({
  language: v.pipe(v.string(), v.regex(/^\w{1,20}$/)),
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  description: v.unknown(),
});

/** What loads each language, by the name that its runs have. */
export type Languages = ReadonlyMap<string, () => Promise<RecordedLanguage>>;

export async function writeRun({ language, format, description, log }: Run): Promise<Uint8Array> {
  const header = JSON.stringify({ language, format, description });
  const content = new Blob([`${header}\n`, ...Array.from(piecesOf(log), (piece) => piece.slice())]);
  const packed = await new Response(
    content.stream().pipeThrough(new CompressionStream("gzip")),
  ).blob();
  return new Uint8Array(await new Blob([`boardglass run ${VERSION}\n`, packed]).arrayBuffer());
}

/** A session on the run in a file. Any complaint about the file begins with its name. */
export async function openRun(
  name: string,
  bytes: Uint8Array,
  languages: Languages,
  ask?: AskRecorder,
): Promise<RecordingSession> {
  const refuse = (error: unknown): never => {
    const { message } = error instanceof InputError ? error : damaged();
    throw new InputError(`${name}: ${message}`, { cause: error });
  };
  const run = await readRun(bytes).catch(refuse);
  const language = await languages.get(run.language)?.();
  try {
    if (!language) throw tooNew(`language ${run.language}`);
    if (run.format > language.format) throw tooNew(`${run.language} format ${run.format}`);
    return new RecordingSession(language.open(run, ask));
  } catch (error) {
    return refuse(error);
  }
}

async function readRun(bytes: Uint8Array): Promise<Run> {
  const [heading, version] =
    /^boardglass run (\d+)\n/.exec(new TextDecoder().decode(bytes.subarray(0, 32))) ?? [];
  if (!heading)
    throw new InputError("it is no recording; `boardglass trace -o run.bgrun` makes one");
  if (Number(version) > VERSION) throw tooNew(`format ${version}`);
  const content = await unpack(bytes.slice(heading.length));
  const end = content.indexOf(NEWLINE);
  const json: unknown = JSON.parse(new TextDecoder().decode(content.subarray(0, end)));
  // Version 1 had one language, so its line of JSON is only the description.
  const header = version === "1" ? { language: "java", format: 1, description: json } : json;
  return { ...v.parse(HEADER, header), log: content.subarray(end + 1) };
}

function tooNew(what: string): InputError {
  return new InputError(
    `a newer Boardglass made this recording (${what}); update yours to open it`,
  );
}

/** Gzip has a checksum, so any damage shows here. */
async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > 2 * LIMITS.bytes) throw damaged();
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([packed])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(limit);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
