import posix from "path-browserify";
import { Buffer } from "./buffer.js";
import type { Probe } from "../run/probe.js";
import type { Answer, Answers, Facts } from "./answers.js";
import { systemError } from "./node-errors.js";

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
    return path === "" ? undefined : this.statusAt(this.absolute(path)).fact;
  }

  status(path: string, call: string, named = path): Facts["status"] {
    return factOf(this.statusAt(this.absolute(path)), call, named);
  }

  read(path: string): Buffer {
    const place = this.absolute(path);
    const change = path === "" ? "removed" : this.changes.get(place);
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
      const name = posix.basename(changed);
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

  /** With its parents, answers with the first folder that it has made. */
  makeFolder(path: string, withParents = false): string | undefined {
    const [existing, parent] = [this.find(path), this.absolute(`${path}/..`)];
    if (existing?.isFolder && withParents) return undefined;
    if (existing) throw systemError("EEXIST", "mkdir", path);
    const first = withParents ? (this.makeFolder(parent, true) ?? this.absolute(path)) : undefined;
    if (!this.status(parent, "mkdir", path).isFolder) throw systemError("ENOTDIR", "mkdir", path);
    this.change(path, "folder");
    return first;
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
    return posix.resolve(
      this.folder,
      isOnWindows ? path.replaceAll("\\", "/").replace(/^\w:/, "/$&") : path,
    );
  }
}

function factOf<Fact>({ fact, code }: Answer<Fact>, call: string, path: string): Fact {
  if (code) throw systemError(code, call, path);
  return fact as Fact;
}
