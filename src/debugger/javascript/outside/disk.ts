import { Buffer } from "./buffer.js";
import type { Probe } from "../run/probe.js";
import type { Answer, Answers, Facts } from "./answers.js";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or directory",
  ENOTDIR: "not a directory",
  EISDIR: "illegal operation on a directory",
  EEXIST: "file already exists",
  EACCES: "permission denied",
  EPERM: "operation not permitted",
};

/** What the program has put in a place: a file's bytes, a new folder, or nothing at all. */
type Change = Buffer | "folder" | "removed";

/** The files as one run sees them. What it writes stays in memory, so no replay changes the disk. */
export class Disk {
  private readonly changes = new Map<string, Change>();

  /** @param folder The current folder. */
  constructor(
    private readonly answers: Answers,
    private readonly probe: Probe,
    readonly folder = "/",
  ) {}

  /** The paths that the program believes it has written or removed. */
  get changed(): string[] {
    return [...this.changes.keys()].map((path) => path.replace(`${this.folder}/`, ""));
  }

  /** Nothing, if there is nothing at the path. */
  find(path: string): Facts["status"] | undefined {
    return this.statusAt(this.absolute(path)).fact;
  }

  status(path: string, call: string): Facts["status"] {
    return factOf(this.statusAt(this.absolute(path)), call, path);
  }

  read(path: string): Buffer {
    const place = this.absolute(path);
    const change = this.changes.get(place);
    if (typeof change === "string")
      throw systemError(change === "folder" ? "EISDIR" : "ENOENT", "open", path);
    if (change) return Buffer.from(change);
    const answer = this.answers.about("content", place, this.probe);
    return Buffer.from(factOf(answer, "open", path), "base64");
  }

  list(path: string): string[] {
    const place = this.absolute(path);
    const answer = this.changes.has(place)
      ? { fact: [] }
      : this.answers.about("listing", place, this.probe);
    const names = new Set(factOf(answer, "scandir", path));
    for (const [changed, change] of this.changes) {
      const name = changed.slice(changed.lastIndexOf("/") + 1);
      if (changed !== this.absolute(`${place}/${name}`)) continue;
      if (change === "removed") names.delete(name);
      else names.add(name);
    }
    return [...names].sort();
  }

  write(path: string, bytes: Buffer): void {
    if (!this.find(`${path}/..`)?.isFolder) throw systemError("ENOENT", "open", path);
    if (this.find(path)?.isFolder) throw systemError("EISDIR", "open", path);
    this.change(path, bytes);
  }

  makeFolder(path: string, withParents = false): void {
    const [existing, parent] = [this.find(path), this.absolute(`${path}/..`)];
    if (existing?.isFolder && withParents) return;
    if (existing) throw systemError("EEXIST", "mkdir", path);
    if (withParents) this.makeFolder(parent, true);
    if (!this.find(parent)) throw systemError("ENOENT", "mkdir", path);
    this.change(path, "folder");
  }

  remove(path: string): void {
    if (this.status(path, "unlink").isFolder) throw systemError("EISDIR", "unlink", path);
    this.change(path, "removed");
  }

  private change(path: string, change: Change): void {
    if (!this.probe.isLive) this.probe.refuse("Only the program can change a file.");
    this.changes.set(this.absolute(path), change);
  }

  private statusAt(place: string): Answer<Facts["status"]> {
    const change = this.changes.get(place);
    if (!change) return this.answers.about("status", place, this.probe);
    if (change === "removed") return { code: "ENOENT" };
    const isFolder = change === "folder";
    return { fact: { isFolder, size: isFolder ? 0 : change.length, modified: Date.now() } };
  }

  private absolute(path: string): string {
    const isOnWindows = /^\/\w:/.test(this.folder);
    return resolvePath(
      this.folder,
      isOnWindows ? path.replaceAll("\\", "/").replace(/^\w:/, "/$&") : path,
    );
  }
}

/** Where a path with forward slashes leads from a folder. */
export function resolvePath(folder: string, path: string): string {
  const names: string[] = [];
  for (const name of (path.startsWith("/") ? path : `${folder}/${path}`).split("/")) {
    if (name === "..") names.pop();
    else if (name !== "." && name !== "") names.push(name);
  }
  return `/${names.join("/")}`;
}

/** An error as Node makes it of a call to the system that failed. */
export function systemError(code: string, syscall: string, path: string): Error {
  const message = `${code}: ${CAUSES[code] ?? "the system refused"}, ${syscall} '${path}'`;
  return Object.assign(new Error(message), { code, syscall, path });
}

function factOf<Fact>({ fact, code }: Answer<Fact>, call: string, path: string): Fact {
  if (code) throw systemError(code, call, path);
  return fact as Fact;
}
