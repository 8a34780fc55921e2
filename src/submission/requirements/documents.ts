// Requirements that ask for a file.
import { counted } from "../../moldable/label.js";
import { folderOf, nameOf } from "../../uml/paths.js";
import type { Settings } from "../assignment.js";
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
  if (named[0])
    return missing(
      `${named[0]} is ${PICTURE.test(named[0]) ? "empty" : "neither a picture nor a PDF"}.`,
    );
  const misplaced = pathsIn(files.paths, "").find(isNamed);
  if (misplaced) return missing(`${misplaced} is not in the exercise's folder, ${folder}.`);
  const other = paths.find((path) => PICTURE.test(path) && /diagram|uml/i.test(nameOf(path)));
  return missing(`There is no picture or PDF called ${name}.${other ? ` Is ${other} meant?` : ""}`);
}

/** There is a file of some name, with more in it than headings. */
export async function text(submission: Submission, { file }: Settings<"text">): Promise<Verdict> {
  const path = documentCalled(file, submission);
  if (typeof path !== "string") return path;
  const lines = (await textOf(submission.files, path)).split(/\r\n?|\n/);
  const filled = lines.filter((line) => /\p{L}/u.test(line) && !/^\s*#/.test(line));
  if (filled.length === 0)
    return missing(
      `${path} has no text${lines.some((line) => line.trim()) ? " under its headings" : ""}.`,
    );
  return met(`${path} has ${counted(filled.length, "line")} of text.`);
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
  const link = among(files.unread);
  return among(files.paths) ?? (link ? notFollowed(link) : missing(`There is no ${name}.`));
}

function notFollowed(link: string): Verdict {
  return unknown(`${link} is a link, and links are not followed.`);
}
