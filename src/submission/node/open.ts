// Opening a folder or a zip. Only plain files are listed, so nothing follows a link or waits on a pipe.
import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { InputError } from "../../input/input-error.js";
import { counted } from "../../moldable/label.js";
import { attempt } from "../../moldable/reflect.js";
import { explained } from "../../node/files.js";
import { checkZipSize } from "../../uml/reading/source-filter.js";
import type { Files } from "../files.js";

const MOST_FILES = 100_000;
const LINK = { mask: 0o170000, mode: 0o120000 };

/** The files in a folder or a zip. */
export async function open(path: string): Promise<Files> {
  const stats = explained("it cannot be read", () => statSync(path));
  if (stats.isDirectory()) return withRepositoryAbove(new Folder(path).list(""));
  if (!stats.isFile() || !/\.zip$/i.test(path))
    throw new InputError("it is neither a folder nor a zip");
  checkZipSize(path, stats.size);
  return openZip(path);
}

class Folder implements Files {
  readonly paths: string[] = [];
  readonly unread: string[] = [];
  /** macOS may spell an accent in a name with two characters, and a document with one. */
  private readonly spellings = new Map<string, string>();

  constructor(readonly top: string) {}

  /** Takes in the files of a folder, and those below it that are wanted. */
  list(folder: string, isWanted = (name: string) => name !== "node_modules"): this {
    const entries = explained(`${folder || "it"} cannot be read`, () =>
      readdirSync(join(this.top, folder), { withFileTypes: true }),
    );
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const spelt = folder + entry.name;
      const path = spelt.normalize();
      if (path !== spelt) this.spellings.set(path, spelt);
      if (entry.isFile()) this.paths.push(path);
      else if (!entry.isDirectory()) this.unread.push(path);
      else if (isWanted(entry.name) && !attempt(() => this.list(`${spelt}/`), undefined))
        this.unread.push(path);
      if (this.paths.length > MOST_FILES) throw tooManyFiles();
    }
    return this;
  }

  sizeOf(path: string): number {
    return explained(`${path}: cannot be read`, () => lstatSync(this.onDisk(path)).size);
  }

  async read(path: string): Promise<Uint8Array> {
    return explained(`${path}: cannot be read`, () => readFileSync(this.onDisk(path)));
  }

  private onDisk(path: string): string {
    return resolve(this.top, this.spellings.get(path) ?? path);
  }
}

/** An exercise's folder has its tag, and perhaps a document, in the repository that tracks it. */
async function withRepositoryAbove(folder: Folder): Promise<Files> {
  const isRepository = (above: string): boolean =>
    !!lstatSync(resolve(folder.top, above, ".git"), { throwIfNoEntry: false });
  const above = ["", "../", "../../"].find((each) => attempt(() => isRepository(each), false));
  if (!above || folder.paths.some((path) => path.endsWith(".git/HEAD"))) return folder;
  const listAbove = (files: Folder): Folder => files.list(above, (name) => name === ".git");
  const { trackedIn } = await import("./git.js");
  const inside =
    `${relative(resolve(folder.top, above), folder.top).replaceAll(sep, "/")}/`.normalize();
  const tracked = await trackedIn(listAbove(new Folder(folder.top)), `${above}.git`);
  return tracked.some((path) => path.startsWith(inside)) ? listAbove(folder) : folder;
}

async function openZip(zip: string): Promise<Files> {
  const { filesInZip } = await import("../../uml/reading/zip.js");
  const all = await filesInZip(
    zip,
    explained("it cannot be read", () => readFileSync(zip)),
  );
  if (all.length > MOST_FILES) throw tooManyFiles();
  if (all.some(({ entry }) => entry.encrypted))
    throw new InputError("it is encrypted; unzip it with its password, and use the folder");
  const inside = all
    .map((file) => ({ ...file, path: file.path.replace(/^(\.?\/)+/, "") }))
    .filter(({ path }) => !/(^|\/)(\.\.|node_modules|__MACOSX)\/|\/$/.test(path));
  const isLink = ({ entry }: (typeof inside)[number]): boolean =>
    ((entry.externalFileAttributes >>> 16) & LINK.mask) === LINK.mode;
  const files = new Map(inside.filter((file) => !isLink(file)).map((file) => [file.path, file]));
  return {
    paths: [...files.keys()].sort(),
    unread: inside.filter(isLink).map(({ path }) => path),
    sizeOf: (path) => files.get(path)?.entry.uncompressedSize ?? 0,
    read: async (path) => (await files.get(path)?.read()) ?? new Uint8Array(),
  };
}

function tooManyFiles(): InputError {
  return new InputError(
    `it holds more than ${counted(MOST_FILES, "file")}; name the exercise's folder`,
  );
}
