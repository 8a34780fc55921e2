import { InputError } from "../../input/input-error.js";
import { SourceFile } from "../../inspector/typed-code/source-file.js";
import type { Files } from "../program.js";

/** A fault that is planted in one of Boardglass's own files, by replacing one of its members. */
export interface Patch {
  readonly file: string;
  /** A method, such as `Route.squareAt`, or a function of the file. */
  readonly member: string;
  /** The whole member with its fault, without `export` and without its doc comment. */
  readonly faulty: string;
  /** A text that the file had only in earlier releases, whose copies of it no longer run. */
  readonly formerText?: string;
}

/** The lines in which a faulty member differs from the real one, without their indentation. */
export interface Fix {
  /** Where they begin in the patched file. */
  readonly line: number;
  readonly wrong: string;
  readonly right: string;
}

/** The text of a patch's file, with the fault in it. */
export function applyPatch(patch: Patch, library: Files): string {
  const { before, after } = splitAtMember(patch, library);
  const indentation = /^[ \t]*/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0];
  return before + patch.faulty.replaceAll("\n", `\n${indentation}`) + after;
}

/**
 * A reader's stored copy of a patch's file. Of an outdated one, the patched member carries over, and
 * the whole copy follows as a comment, as there is no telling what else the reader changed in it.
 */
export function migratedFix(patch: Patch, stored: string, library: Files): string {
  const { formerText } = patch;
  const code = stored.replace(/^\/\/.*/gm, "");
  if (!formerText || !code.includes(formerText)) return stored;
  const theirs = new SourceFile(patch.file, stored).find(patch.member);
  if (!theirs) return stored;
  const { before, after } = splitAtMember(patch, library);
  const remark = " // From your copy of an earlier version, which is kept at the end of this file.";
  const heading = "Your copy of an earlier version of this file. Take from it what you still need.";
  const copy = `${heading}\n\n${stored}`.replace(/^(?=.)/gm, "// ");
  return `${before}${stored.slice(theirs.from, theirs.to)}${remark}${after}\n${copy}`;
}

/** What undoes a patch. */
export function fixOf(patch: Patch, library: Files): Fix {
  const { before, member } = splitAtMember(patch, library);
  const [wrong, right] = [linesOf(patch.faulty), linesOf(member)];
  let line = before.split("\n").length;
  const agreeAt = (end: number): boolean => wrong.length > 0 && wrong.at(end) === right.at(end);
  for (; agreeAt(0); line++) for (const lines of [wrong, right]) lines.shift();
  while (agreeAt(-1)) for (const lines of [wrong, right]) lines.pop();
  return { line, wrong: wrong.join("\n"), right: right.join("\n") };
}

function linesOf(code: string): string[] {
  return code.split("\n").map((line) => line.trim());
}

function splitAtMember(
  { file, member }: Patch,
  library: Files,
): Record<"before" | "member" | "after", string> {
  const text = library[file] ?? "";
  const node = new SourceFile(file, text).find(member);
  if (!node) throw new InputError(`A case plants its fault in ${member}, which ${file} lacks.`);
  const { from, to } = node;
  return { before: text.slice(0, from), member: text.slice(from, to), after: text.slice(to) };
}
