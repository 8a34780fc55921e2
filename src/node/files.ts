import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { decodeText } from "../input/decode-text.js";
import { InputError } from "../input/input-error.js";
import { attempt } from "../moldable/reflect.js";

const MEGABYTE = 1024 * 1024;
const ANYONE_MAY_WRITE = 0o222;
const TRIES = 8;
const MILLISECONDS_BETWEEN_TRIES = 100;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder; check the path",
  ENOTDIR: "a part of the path is not a folder; check the path",
  EISDIR: "it is a folder, but a file is needed",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "the file would be larger than the system allows",
};

/** The text of a user's file, in whatever encoding it was saved. */
export function readText(file: string, maxMegabytes = 64): string {
  return explained(`${file}: cannot be read`, () => {
    if (statSync(file).size > maxMegabytes * MEGABYTE) {
      throw new InputError(`${file}: it is larger than the limit of ${maxMegabytes} MB`);
    }
    return decodeText(readFileSync(file));
  });
}

/**
 * Writes a file whole or not at all: a failure or a kill leaves what was there before.
 * Content that is too large to hold is given as a function, which writes it to a path.
 */
export function writeWhole(
  file: string,
  content: string | Uint8Array | ((draft: string) => void),
): void {
  const fill =
    typeof content === "function" ? content : (draft: string) => writeFileSync(draft, content);
  explained(`${file}: cannot be written`, () => {
    const existing = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing && !existing.isFile()) return fill(file);
    // Replacing a file needs only the folder's permission, so the file's own is looked at here.
    if (existing && !(existing.mode & ANYONE_MAY_WRITE)) {
      throw new InputError(`${file}: it is read-only; make it writable, or choose another name`);
    }
    // We fill the draft, as the library would take a write that a full disk cut short for whole.
    retryWhileLocked(file, () => writeFileAtomic.sync(file, "", { tmpfileCreated: fill }));
  });
}

/** Writes a file of our own at a path in a folder, and makes the folders on the way. */
export function writeFileIn(folder: string, path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** Windows cannot replace a file that a program has open. A virus scanner soon lets go of it. */
export function retryWhileLocked(file: string, replace: () => void): void {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return replace();
    } catch (error) {
      const { code = "", syscall } = error as NodeJS.ErrnoException;
      if (syscall !== "rename" || !["EPERM", "EACCES", "EBUSY"].includes(code)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, MILLISECONDS_BETWEEN_TRIES);
    }
  }
  throw new InputError(
    `${file}: another program has it open; close it there, such as in your PDF viewer, and try again`,
  );
}

/** Runs some work on files, and turns the system's error codes into plain words. */
export function explained<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explanationOf(what, error);
  }
}

/** An error of the system as one in plain words. Any other error stays as it is. */
export function explanationOf(what: string, error: unknown): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return code && syscall ? new InputError(`${what}: ${CAUSES[code] ?? message}`) : error;
}

/** Whether a path leads to a folder. One that cannot be followed does not. */
export function isFolder(path: string): boolean {
  return attempt(() => statSync(path).isDirectory(), false);
}
