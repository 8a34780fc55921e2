import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isWithin } from "../../../node/paths.js";
import { errorOf } from "../run/files.js";
import type { Disk, OpenFile, OpenMode } from "../run/world.js";

/** The real files below a project's folder, for a program that runs in some folder there. */
export class ProjectDisk implements Disk {
  /** The paths that the program asked for, and that lead out of the project. */
  readonly refused = new Set<string>();
  private readonly root: string;

  constructor(
    root: string,
    private readonly current: string,
  ) {
    this.root = fs.realpathSync.native(root);
  }

  open(path: string, { writes, creates, mustBeNew, truncates }: OpenMode): OpenFile {
    const { O_RDONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC } = fs.constants;
    const flags =
      (writes ? O_RDWR : O_RDONLY) |
      (creates ? O_CREAT : 0) |
      (mustBeNew ? O_EXCL : 0) |
      (truncates ? O_TRUNC : 0);
    const file = this.real(path);
    const text = process.platform === "win32" && !writes ? asWindowsReads(file) : undefined;
    if (text) return text;
    const descriptor = fs.openSync(file, flags);
    return {
      size: () => fs.fstatSync(descriptor).size,
      read: (into, position) => fs.readSync(descriptor, into, { position }),
      write: (bytes, position) => void fs.writeSync(descriptor, bytes, 0, bytes.length, position),
      close: () => fs.closeSync(descriptor),
    };
  }

  stat(path: string): ReturnType<Disk["stat"]> {
    const status = fs.statSync(this.real(path));
    return { isFolder: status.isDirectory(), size: status.size };
  }

  list(path: string): ReturnType<Disk["list"]> {
    return fs
      .readdirSync(this.real(path), { withFileTypes: true })
      .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
  }

  makeFolder(path: string): void {
    fs.mkdirSync(this.real(path));
  }

  remove(path: string, isFolder: boolean): void {
    (isFolder ? fs.rmdirSync : fs.unlinkSync)(this.real(path));
  }

  rename(from: string, to: string): void {
    fs.renameSync(this.real(from), this.real(to));
  }

  /** Links are followed first, so that none leads out. */
  private real(path: string): string {
    // The C library has put `./` in the place of a leading slash, or before a drive.
    const written = path.replaceAll("\\", "/").replace(/^\.\//, "");
    const isWhole = isWithin(resolve("/", written), this.root) && written !== ".";
    const wanted = resolve(isWhole ? "/" : this.current, written);
    const exists = fs.lstatSync(wanted, { throwIfNoEntry: false });
    const real = exists
      ? fs.realpathSync.native(wanted)
      : join(fs.realpathSync.native(dirname(wanted)), basename(wanted));
    if (isWithin(real, this.root)) return real;
    this.refused.add(written);
    throw errorOf("EACCES");
  }
}

/** On Windows a program gets the lines of a text file without their carriage returns. */
export function asWindowsReads(file: string): OpenFile | undefined {
  const content = fs.statSync(file).size < 16_000_000 ? fs.readFileSync(file, "latin1") : "";
  if (!content.includes("\r\n") || content.includes("\0")) return undefined;
  const bytes = Buffer.from(content.replaceAll("\r\n", "\n"), "latin1");
  return {
    size: () => bytes.length,
    read: (into, position) => (position < bytes.length ? bytes.copy(into, 0, position) : 0),
    write() {
      throw errorOf("EBADF");
    },
    close: () => undefined,
  };
}
