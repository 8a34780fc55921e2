// Requirements that ask for a file.
import { Lexer } from "marked";
import { counted } from "../../moldable/label.js";
import { folderOf, nameOf, stemOf } from "../../uml/paths.js";
import type { Settings } from "../assignment.js";
import { exerciseNumbersIn } from "../exercise-folder.js";
import { pathsIn, textOf } from "../files.js";
import { met, missing, unknown, type Submission, type Verdict } from "./verdict.js";

const PICTURE = /\.(pdf|png|jpe?g|svg|gif|webp|bmp|tiff?|heic|avif)$/i;

/** There is a picture or a PDF of some name in the exercise's folder. */
export function picture({ files, folder }: Submission, { name }: Settings<"picture">): Verdict {
  const isNamed = (path: string): boolean =>
    `${nameOf(path)}.`.toLowerCase().startsWith(`${name.toLowerCase()}.`);
  const paths = pathsIn(files.paths, folder);
  const named = paths.filter(isNamed);
  const found = named.find((path) => PICTURE.test(path) && files.sizeOf(path) > 0);
  if (found) return met(`It is ${found}.`);
  const link = pathsIn(files.unread, folder).find(isNamed);
  if (link) return notFollowed(link);
  const bare = named.find((path) => !nameOf(path).includes(".") && files.sizeOf(path) > 0);
  if (bare) return unknown(`${bare} has no ending that tells whether it is a picture.`);
  if (named[0])
    return missing(
      `${named[0]} is ${PICTURE.test(named[0]) ? "empty" : "neither a picture nor a PDF"}.`,
    );
  const misplaced = pathsIn(files.paths, "").find(isNamed);
  if (misplaced) {
    // A folder without an exercise's number may be just one module of the solution.
    const verdict = exerciseNumbersIn(folder).length > 0 ? missing : unknown;
    return verdict(`${misplaced} is not in the exercise's folder, ${folder}.`);
  }
  const other = paths.find((path) => PICTURE.test(path) && /diagram|uml/i.test(nameOf(path)));
  return missing(`There is no picture or PDF called ${name}.${other ? ` Is ${other} meant?` : ""}`);
}

/** There is a file of some name, with more in it than headings. */
export async function text(submission: Submission, { file }: Settings<"text">): Promise<Verdict> {
  const path = documentCalled(file, submission);
  if (typeof path !== "string") return path;
  const written = (await textOf(submission.files, path)).replace(/<!--[^]*?(-->|$)/g, "");
  const blocks = new Lexer().lex(written).filter(({ raw }) => /\p{L}/u.test(raw));
  const lines = blocks.flatMap(({ type, raw }) =>
    type === "heading" ? [] : raw.trim().split("\n"),
  );
  if (lines.length === 0)
    return blocks.length > 1
      ? unknown(`${path} has only headings. Read whether they say enough.`)
      : missing(`${path} has no text${blocks.length > 0 ? " under its heading" : ""}.`);
  const { exercise } = submission.assignment;
  const numbers = exerciseNumbersIn(written);
  const isShared = pathsIn([path], submission.folder).length === 0;
  if (isShared && exercise !== undefined && numbers.length > 0 && !numbers.includes(exercise))
    return unknown(`${path} speaks of other exercises, but not of exercise ${exercise}.`);
  return met(`${path} has ${counted(lines.length, "line")} of text.`);
}

/** The path of a document in the exercise's folder, or else right above it; or why there is none. */
export function documentCalled(name: string, { files, folder }: Submission): string | Verdict {
  const isAbove = (path: string): boolean =>
    path.startsWith("../") || folder.startsWith(folderOf(path) && `${folderOf(path)}/`);
  const among = (paths: readonly string[]): string | undefined => {
    const named = paths.filter((path) => nameOf(path).toLowerCase() === name.toLowerCase());
    const [nearest] = pathsIn(named, folder).sort((a, b) => a.length - b.length);
    return nearest ?? named.find(isAbove);
  };
  const [found, link] = [among(files.paths), among(files.unread)];
  if (found) return found;
  if (link) return notFollowed(link);
  // Notepad adds an ending of its own.
  const other = pathsIn(files.paths, folder).find((path) =>
    nameOf(path)
      .toLowerCase()
      .startsWith(`${stemOf(name).toLowerCase()}.`),
  );
  return missing(`There is no ${name}.${other ? ` Is ${other} meant?` : ""}`);
}

function notFollowed(link: string): Verdict {
  return unknown(`${link} is a link, and links are not followed.`);
}
