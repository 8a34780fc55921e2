// `node:fs`, on a run's own view of the disk.
import { Buffer } from "./buffer.js";
import { NOT_OFFERED, offering } from "../run/refusals.js";
import type { Run } from "../run/run.js";
import { systemError, wrongType } from "./node-errors.js";
import { ReadStream } from "./streams.js";

type Place = string | URL | number;
type Data = string | Uint8Array;
type Operation = (...values: never[]) => unknown;

interface Options {
  readonly encoding?: string;
  readonly flag?: string;
  readonly start?: number;
  readonly end?: number;
  readonly recursive?: boolean;
  readonly withFileTypes?: boolean;
  readonly throwIfNoEntry?: boolean;
}

/** The descriptors of the paths that stand for the terminal. */
const DEVICES: Record<string, number> = { "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2 };

const UNKNOWN_OF_FILES = ["atime", "birthtime", "ctime"]
  .flatMap((name) => [name, `${name}Ms`])
  .concat("mode", "isSymbolicLink");

/** The module `node:fs`. */
export function fsOn(run: Run): object {
  const { disk, loop, probe } = run;
  const operations = Object.entries(operationsOn(run));
  const withCallback =
    (operation: Operation) =>
    (...values: unknown[]): void => {
      const done = values.pop() as (error: unknown, result?: unknown) => void;
      if (typeof done !== "function") throw wrongType("cb", "of type function", done);
      const later = (...outcome: [unknown, unknown?]): unknown =>
        loop.timers.functions.setTimeout(() => done(...outcome));
      try {
        later(null, operation(...(values as never[])));
      } catch (error) {
        later(error);
      }
    };
  const promised =
    (operation: Operation) =>
    (...values: unknown[]): Promise<unknown> =>
      new run.coroutines.Promise((resolve, reject) =>
        withCallback(operation)(...values, (error: unknown, result: unknown) =>
          error ? reject(error) : resolve(result),
        ),
      );
  const constants = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 };
  const promises = Object.fromEntries(operations.map(([name, each]) => [name, promised(each)]));
  const members = {
    ...Object.fromEntries(operations.map(([name, each]) => [`${name}Sync`, each])),
    ...Object.fromEntries(operations.map(([name, each]) => [name, withCallback(each)])),
    ...descriptorsOn(run),
    constants,
    promises: offering("fs.promises", { ...promises, constants }, probe),
    existsSync: (place: unknown) => isPath(place) && disk.find(pathOf(place)) !== undefined,
    createReadStream(place: Place, options?: Options | string) {
      const { encoding, start, end } = optionsOf(options);
      const chunks = [() => readAll(place, run).slice(start, end === undefined ? end : end + 1)];
      const stream = new ReadStream(run, () => chunks.pop()?.() ?? Buffer.alloc(0));
      return encoding ? stream.setEncoding(encoding) : stream;
    },
  };
  return offering("fs", members, probe);
}

/** What Node offers in three forms: at once, with a callback, and with a promise. */
function operationsOn(run: Run): Record<string, Operation> {
  const { disk, probe } = run;
  const writeFile = (place: Place, data: Data, options?: Options | string): void => {
    const { encoding, flag = "w" } = optionsOf(options);
    const bytes = bytesOf(data, encoding);
    if (!/^[wa]/.test(flag)) probe.refuse(`It writes with the flag ${flag}; use w or a.`);
    if (descriptorOf(place)) return probe.print(String(bytes));
    const path = pathOf(place);
    if (flag.includes("x") && disk.find(path)) throw systemError("EEXIST", "open", path);
    const isAppended = flag.startsWith("a") && disk.find(path);
    disk.write(path, isAppended ? Buffer.concat([disk.read(path), bytes]) : bytes);
  };
  const unknown = Object.fromEntries(
    UNKNOWN_OF_FILES.map((name) => [
      name,
      { get: () => probe.refuse(`It uses the ${name} of a file. ${NOT_OFFERED}`) },
    ]),
  );
  const stat = (place: Place, options?: Options): object | undefined => {
    if (options?.throwIfNoEntry === false && !disk.find(pathOf(place))) return undefined;
    const { isFolder, size, modified } = disk.status(pathOf(place), "stat");
    const kind = { isFile: () => !isFolder, isDirectory: () => isFolder };
    const status = { ...kind, size, mtimeMs: modified, mtime: new Date(modified) };
    return Object.defineProperties(status, unknown);
  };
  return {
    readFile(place: Place, options?: Options | string) {
      const { encoding, flag = "r" } = optionsOf(options);
      if (!flag.startsWith("r")) writeFile(place, "", { flag });
      const bytes = readAll(place, run);
      return encoding ? bytes.toString(encoding) : bytes;
    },
    readdir(place: Place, options?: Options | string) {
      const [path, { withFileTypes, recursive }] = [pathOf(place), optionsOf(options)];
      if (recursive) probe.refuse("It lists a folder recursively; list one folder at a time.");
      const names = disk.list(path);
      const entryFor = (name: string): object =>
        Object.assign(stat(`${path}/${name}`) ?? {}, { name, parentPath: path, path });
      return withFileTypes ? names.map(entryFor) : names;
    },
    stat,
    access: (place: Place) => void disk.status(pathOf(place), "access"),
    writeFile,
    appendFile: (place: Place, data: Data, options?: Options | string) =>
      writeFile(place, data, { flag: "a", ...optionsOf(options) }),
    mkdir: (place: Place, options?: Options) => disk.makeFolder(pathOf(place), options?.recursive),
    unlink: (place: Place) => disk.remove(pathOf(place)),
  };
}

/** Only the terminal has descriptors. A program that asks without `await` reads it through them. */
function descriptorsOn({ keyboard, probe }: Run): object {
  return {
    openSync(path: string, flag = "r") {
      if (path === "/dev/tty") return flag.startsWith("r") ? 0 : 1;
      return (
        DEVICES[path] ??
        probe.refuse(`It opens ${path} with fs.openSync; use readFileSync or writeFileSync.`)
      );
    },
    closeSync: () => undefined,
    readSync(_: number, into: Uint8Array, from?: number | object, count?: number) {
      const given = typeof from === "object" ? from : { offset: from, length: count };
      const { offset = 0, length = into.length - offset } = given as Record<string, number>;
      const bytes = keyboard.read(length);
      into.set(bytes, offset);
      return bytes.length;
    },
    writeSync(_: number, data: Data) {
      const bytes = bytesOf(data);
      probe.print(String(bytes));
      return bytes.length;
    },
  };
}

function readAll(place: Place, { keyboard, disk }: Run): Buffer {
  return descriptorOf(place) === 0 ? keyboard.readAll() : disk.read(pathOf(place));
}

function descriptorOf(place: Place): number | undefined {
  return typeof place === "number" ? place : DEVICES[String(place)];
}

function bytesOf(data: unknown, encoding?: string): Buffer {
  if (typeof data === "string") return Buffer.from(data, encoding);
  if (data instanceof Uint8Array) return Buffer.from(data);
  throw wrongType("data", "of type string or an instance of Buffer, TypedArray, or DataView", data);
}

function isPath(place: unknown): place is string | URL {
  return typeof place === "string" || place instanceof URL;
}

function pathOf(place: unknown): string {
  if (!isPath(place))
    throw wrongType("path", "of type string or an instance of Buffer or URL", place);
  return place instanceof URL ? decodeURIComponent(place.pathname) : place;
}

function optionsOf(options?: Options | string | null): Options {
  return typeof options === "string" ? { encoding: options } : (options ?? {});
}
