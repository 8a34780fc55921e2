// What the pages of `debug`, `inspect` and `tap` store. A browser would keep it for one port, and for
// all projects alike. Views are code that runs, so it lies in the user's home, where no download puts any.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmSync } from "node:fs";
import type { RequestListener } from "node:http";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { within } from "../input/input-error.js";
import { parseJson } from "../input/json.js";
import { conform } from "../input/schema.js";
import { explained, isFolder, readText, writeWhole } from "./files.js";
import { readBody } from "./local-server.js";
import { packageAround, programFolderOf, projectFolderOf } from "./project-folder.js";

const MAX_REQUEST_MEGABYTES = 256;
const HASH_DIGITS = 12;

const FIELDS = {
  key: v.pipe(v.string(), v.regex(/^boardglass:[\w:-]+$/, "is not one of our keys")),
  position: v.optional(v.number()),
  text: v.optional(v.string()),
  time: v.number(),
};
const ROWS = v.array(v.object(FIELDS));
const ROW_FILE = v.object({ format: v.literal(1), ...FIELDS });
const READING = v.object({ forgetBefore: v.number() });
const VIEWS_FILE = v.object({ format: v.literal(1), views: v.array(v.unknown()) });

/** A value or an item of a list, as `ui/storage/rows.ts` explains. */
type Row = v.InferOutput<typeof ROWS>[number];

/** Breakpoints name files from their program's folder, so they are that program's alone. */
const OF_ONE_PROGRAM = "boardglass:debugger-marks:";
const VIEWS = "boardglass:views:v1";

/** The stored work of one project, with a file for each row, so that two commands can share it. */
export class ProjectWork {
  private readonly folder: string;
  private readonly programFolder: string;
  private readonly releasedViewsFile: string;

  /** @param path The file or folder that the command was given. */
  constructor(path: string) {
    this.folder = join(homedir(), ".boardglass", "projects", nameFor(projectFolderOf(path)));
    this.programFolder = join(this.folder, nameFor(programFolderOf(path)));
    this.releasedViewsFile = releasedViewsFileOf(path);
  }

  /** Answers a page's requests for the work, and passes all others on. */
  serve(next: RequestListener): RequestListener {
    const routes = new Map<string | undefined, (body: unknown) => object>([
      ["/work/name", () => ({ name: basename(this.programFolder) })],
      ["/work/read", (body) => this.read(conform(READING, body).forgetBefore)],
      ["/work/write", (body) => (this.write(conform(ROWS, body)), {})],
    ]);
    return async (request, response) => {
      const route = request.method === "POST" && routes.get(request.url);
      if (!route) return next(request, response);
      try {
        const body = JSON.parse(await readBody(request, MAX_REQUEST_MEGABYTES));
        response.end(JSON.stringify(route(body)));
      } catch (error) {
        response.writeHead(422).end((error as Error).message);
      }
    };
  }

  /** All rows, and what is wrong with each file that holds none. Items deleted before a time go. */
  read(forgetBefore: number): { rows: Row[]; faults: string[] } {
    const rows: Row[] = [];
    const faults: string[] = [];
    const tolerating = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        faults.push((error as Error).message);
      }
    };
    tolerating(() => this.adoptReleasedViews());
    for (const file of [this.folder, this.programFolder].flatMap(rowFilesIn)) {
      tolerating(() => {
        const row = rowIn(file);
        const isDeletedItem = row.text === undefined && row.position !== undefined;
        if (isDeletedItem && row.time < forgetBefore) rmSync(file, { force: true });
        rows.push(row);
      });
    }
    return { rows, faults };
  }

  /** Writes the rows of which there is no later version. */
  write(rows: readonly Row[]): void {
    // If the disk fills up halfway, nothing may have gone before its successor is there.
    const rank = ({ text, position }: Row): number => (!text ? 2 : position === undefined ? 1 : 0);
    for (const row of rows.toSorted((one, other) => rank(one) - rank(other))) {
      const file = this.fileOf(row);
      if (timeIn(file) >= row.time) continue;
      explained(`${file}: cannot be written`, () => mkdirSync(dirname(file), { recursive: true }));
      writeWhole(file, `${JSON.stringify({ format: 1, ...row })}\n`);
    }
  }

  private fileOf({ key, position }: Pick<Row, "key" | "position">): string {
    const name = key.split(":").slice(1).join(".") + (position === undefined ? "" : `@${position}`);
    return join(key.startsWith(OF_ONE_PROGRAM) ? this.programFolder : this.folder, `${name}.json`);
  }

  private adoptReleasedViews(): void {
    const file = this.releasedViewsFile;
    if (!existsSync(file)) return;
    const text = readText(file);
    const { views } = within(file, () => conform(VIEWS_FILE, parseJson(text)));
    // Several such files may come to one project, and two commands may adopt the same one at once.
    const offset = parseInt(hashOf(text), 16) / 16 ** HASH_DIGITS;
    const items = views.map((view, n) => ({ position: n + offset, text: JSON.stringify(view) }));
    this.write([...items, { text: "[]" }].map((row) => ({ ...row, key: VIEWS, time: 0 })));
    moveAside(file, ".moved");
  }
}

/** A release kept one file of views for the nearest folder with a `package.json`. */
function releasedViewsFileOf(path: string): string {
  const start = resolve(isFolder(path) ? path : dirname(path));
  const project = packageAround(start) ?? start;
  return join(homedir(), ".boardglass", "views", `${nameFor(project)}.json`);
}

function nameFor(folder: string): string {
  return `${basename(folder)}-${hashOf(folder)}`;
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, HASH_DIGITS);
}

function rowFilesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => join(folder, name));
}

function rowIn(file: string): Row {
  const text = explained(`${file}: cannot be read`, () => readFileSync(file, "utf8"));
  return within(file, () => conform(ROW_FILE, parseJson(text)));
}

/** The time of the row in a file. A damaged file steps aside, as it might still be mended. */
function timeIn(file: string): number {
  if (!existsSync(file)) return -1;
  try {
    return rowIn(file).time;
  } catch {
    moveAside(file, ".damaged");
    return -1;
  }
}

/** Gives a file an ending, as often as it takes to replace no other. */
function moveAside(file: string, ending: string): void {
  let name = file + ending;
  while (existsSync(name)) name += ending;
  explained(`${file}: cannot be renamed`, () => renameSync(file, name));
}
