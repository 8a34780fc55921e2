// The parts of a Markdown file, and whether the pictures that they show exist.
import { Lexer, type Token, type Tokens } from "marked";
import { groupBy } from "../../moldable/collections.js";
import { attempt } from "../../moldable/reflect.js";
import { folderOf, resolvePath } from "../../uml/paths.js";
import { textOf, type Files } from "../files.js";

const HTML_PICTURE = /<img\b[^>]*?\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;
/** A picture as it is meant, such as `![](Screenshot (2).png "Title")`. */
const PICTURE = /(!\[[^\]\n]*\]) ?\(((?:[^()<>"\n]|\([^()\n]*\))+?)( "[^"\n]*")?\)/g;

/** A picture that a document shows. */
export interface Picture {
  readonly address: string;
  readonly line: number;
  /** One on the web or behind a link is not looked at. */
  readonly state: "there" | "absent" | "elsewhere";
}

/** A paragraph, a heading, or another part at the top of a document. */
export interface Block {
  readonly token: Token;
  readonly pictures: readonly Picture[];
}

/** The blocks of the document at a path. */
export async function blocksIn(files: Files, path: string): Promise<Block[]> {
  const text = asMeant(await textOf(files, path));
  const stateOf = pictureFinder(files, folderOf(path));
  let start = 0;
  return new Lexer().lex(text).map((token) => {
    start = Math.max(start, text.indexOf(token.raw, start));
    const pictures = addressesIn(token).map((address) => {
      const line = text
        .slice(0, start + Math.max(0, token.raw.indexOf(address)))
        .split("\n").length;
      return { address, line, state: stateOf(address) };
    });
    start += token.raw.length;
    return { token, pictures };
  });
}

/** Few students know that a path with spaces needs angle brackets, or that an indent makes code. */
function asMeant(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t]+(?=!\[|<img)/gm, "")
    .replace(PICTURE, (_, label, address) => `${label}(<${address.trim().replaceAll("\\", "/")}>)`);
}

function pictureFinder(files: Files, folder: string): (address: string) => Picture["state"] {
  // Students on Windows see their pictures whatever the letter case.
  const byPath = groupBy(files.paths, (each) => each.toLowerCase());
  return (address) => {
    if (/^data:/i.test(address)) return "there";
    if (/^(https?:)?\/\//i.test(address)) return "elsewhere";
    const decoded = attempt(() => decodeURIComponent(address), address).replace(/[?#].*/, "");
    // A path that begins with a slash counts from the repository, which may be any folder above.
    const bases = address.startsWith("/") ? foldersFrom(folder) : [folder];
    const targets = [decoded, address].flatMap((form) =>
      bases.map((base) => resolvePath(base, form.replaceAll("\\", "/").normalize())),
    );
    const [found] = targets.flatMap((target) => byPath.get(target.toLowerCase()) ?? []);
    if (found) return files.sizeOf(found) > 0 ? "there" : "absent";
    const isOutside = (target: string): boolean =>
      target.startsWith("../") || files.unread.some((link) => `${target}/`.startsWith(`${link}/`));
    const isInRepository = address.startsWith("/") && files.paths.some(isOutside);
    return isInRepository || targets.some(isOutside) ? "elsewhere" : "absent";
  };
}

function foldersFrom(folder: string): string[] {
  return folder ? [folder, ...foldersFrom(folderOf(folder))] : [""];
}

function addressesIn(token: Token): string[] {
  if (token.type === "image") return [token.href];
  if (token.type === "html") {
    const visible = token.raw.replace(/<!--[^]*?(-->|$)/g, "");
    return [...visible.matchAll(HTML_PICTURE)].map(([, ...forms]) => forms.join(""));
  }
  const { tokens = [], items = [], header = [], rows = [] } = token as Partial<Tokens.Generic>;
  const cells: Tokens.TableCell[] = [...header, ...rows.flat()];
  return [...tokens, ...items, ...cells.flatMap((cell) => cell.tokens)].flatMap(addressesIn);
}
