// Reading a repository's own files. The program git is never started, as a repository's
// configuration could make it run anything.
import { createRequire } from "node:module";
import type Git from "isomorphic-git";
import { bytesOf, type Files } from "../files.js";
import { met, missing, unknown, type Verdict } from "../requirements/verdict.js";

/** The library reads a pack whole. */
const MOST_MEGABYTES = 500;
const GITDIR = "/.git";

const git: typeof Git = createRequire(import.meta.url)("isomorphic-git");

/** Whether the repository that holds a folder has an annotated tag of some name. */
export async function verdictOnTag(files: Files, folder: string, name: string): Promise<Verdict> {
  const place = repositoryOf(files, folder);
  if (place === undefined) {
    const isLink = [...files.paths, ...files.unread].some((path) => /(^|\/)\.git$/.test(path));
    return unknown(
      isLink
        ? "Its .git leads to another place, and links are not followed."
        : "There is no .git folder, so the tags are not known. Check a clone of the repository.",
    );
  }
  const repository = { fs: fileSystemOf(files, place), gitdir: GITDIR };
  try {
    const tags = await git.listTags(repository);
    if (!tags.includes(name)) return absence(name, tags, files, place);
    const oid = await git.resolveRef({ ...repository, ref: `refs/tags/${name}` });
    const found = await git.readObject({ ...repository, oid, format: "parsed" });
    if (found.format !== "parsed" || found.type !== "tag")
      return missing(
        `The tag ${name} is not annotated. Replace it with: git tag -f -a ${name} ${name}`,
      );
    const commit = found.object.object;
    const head = await git.resolveRef({ ...repository, ref: "HEAD" }).catch(() => commit);
    const note =
      head === commit ? "" : " That is not the commit that is checked out, whose files were read.";
    return met(`The annotated tag ${name} marks commit ${commit.slice(0, 7)}.${note}`);
  } catch {
    return unknown(
      `The tag ${name} could not be read: ${place} is damaged, too large, or of a newer format.`,
    );
  }
}

/** The paths of the files that a repository tracks, or none if it cannot be read. */
export function trackedIn(files: Files, place: string): Promise<string[]> {
  return git.listFiles({ fs: fileSystemOf(files, place), gitdir: GITDIR }).catch(() => []);
}

/** The nearest `.git` from a folder upwards, or else the only one below it. */
function repositoryOf({ paths }: Files, folder: string): string | undefined {
  const tops = paths.flatMap((path) => /^(.*\/|)\.git\/HEAD$/.exec(path)?.[1] ?? []);
  const around = tops.filter((top) => folder.startsWith(top) || top.startsWith("../"));
  const below = tops.filter((top) => top.startsWith(folder));
  const top =
    around.sort((a, b) => b.length - a.length)[0] ?? (below.length === 1 ? below[0] : undefined);
  return top === undefined ? undefined : `${top}.git`;
}

function absence(name: string, tags: readonly string[], files: Files, place: string): Verdict {
  const has = (start: string): boolean =>
    files.paths.some((path) => path.startsWith(`${place}/${start}`));
  if (has("shallow"))
    return unknown(
      `This clone is shallow, so it may lack the tag ${name}. Run git fetch --tags in it.`,
    );
  if (
    has("reftable/") ||
    has("commondir") ||
    files.unread.some((path) => path.startsWith(`${place}/`) && !path.includes("/hooks"))
  )
    return unknown(`${place} keeps its tags in a form or a place that is not read.`);
  const others =
    tags.length > 0
      ? ` There ${tags.length > 1 ? "are" : "is"} ${tags.slice(0, 5).join(", ")}.`
      : "";
  return missing(`There is no tag ${name}.${others}`);
}

/** What the library takes for a disk. It has the listed files of one `.git`, and cannot write. */
function fileSystemOf(files: Files, place: string): Git.PromiseFsClient {
  const inside = files.paths
    .filter((path) => path.startsWith(`${place}/`))
    .map((path) => GITDIR + path.slice(place.length));
  const known = new Set(inside);
  const refuse = async (): Promise<never> => {
    throw Object.assign(new Error("There is no such file."), { code: "ENOENT" });
  };
  const readdir = async (folder: string): Promise<string[]> => {
    const start = folder.replace(/\/*$/, "/");
    const names = inside.flatMap((path) =>
      path.startsWith(start) ? path.slice(start.length).split("/", 1) : [],
    );
    return names.length > 0 ? [...new Set(names)] : refuse();
  };
  const readFile = async (
    path: string,
    options?: string | { encoding?: string },
  ): Promise<Buffer | string> => {
    if (!known.has(path)) return refuse();
    const bytes = await bytesOf(files, place + path.slice(GITDIR.length), MOST_MEGABYTES);
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return (typeof options === "string" ? options : options?.encoding) ? buffer.toString() : buffer;
  };
  const stat = async (path: string): Promise<object> => {
    const isFile = known.has(path);
    if (!isFile) await readdir(path);
    const kinds = { isFile: () => isFile, isDirectory: () => !isFile, isSymbolicLink: () => false };
    return { ...kinds, ctimeMs: 0, mtimeMs: 0 };
  };
  const writing = {
    writeFile: refuse,
    unlink: refuse,
    mkdir: refuse,
    rmdir: refuse,
    symlink: refuse,
  };
  return { promises: { readFile, readdir, stat, lstat: stat, readlink: refuse, ...writing } };
}
