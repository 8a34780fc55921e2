// A Markdown file that tells of some problems, each with a picture.
import { Lexer, type Token, type Tokens } from "marked";
import { counted } from "../../moldable/label.js";
import { attempt } from "../../moldable/reflect.js";
import { groupBy } from "../../uml/collections.js";
import { folderOf, resolvePath } from "../../uml/paths.js";
import type { Settings } from "../assignment.js";
import { textOf, type Files } from "../files.js";
import { documentCalled } from "./documents.js";
import { met, missing, unknown, type Submission, type Verdict } from "./verdict.js";

/** How a heading or a paragraph says that another problem begins: `Problem 2`, `Second bug`. */
const NEW_PROBLEM =
  /^\W*((problem|bug|issue|error|fehler|case)\W*(n[or]\W*)?\d|(first|second|third|fourth|fifth|\d\w*\W*)\s*(problem|bug|issue|error|fehler))/i;
const HTML_PICTURE = /<img\b[^>]*?\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;

interface Picture {
  readonly address: string;
  readonly line: number;
  /** One on the web or behind a link is not looked at. */
  readonly state: "there" | "absent" | "elsewhere";
}

/** A paragraph, a heading, or another part at the top of a document. */
interface Block {
  readonly token: Token;
  readonly pictures: readonly Picture[];
}

/** A document has at least so many problems whose pictures exist. */
export async function problems(
  submission: Submission,
  { file, least }: Settings<"problems">,
): Promise<Verdict> {
  const path = documentCalled(file, submission);
  if (typeof path !== "string") return path;
  const blocks = blocksIn(await textOf(submission.files, path), path, submission.files);
  const pictures = blocks.flatMap((block) => block.pictures);
  const [absent, elsewhere] = ["absent", "elsewhere"].map((state) =>
    pictures.find((each) => each.state === state),
  );
  const note =
    (absent ? ` ${path}:${absent.line} shows ${absent.address}, which is not there.` : "") +
    (elsewhere
      ? ` ${path}:${elsewhere.line} shows ${elsewhere.address}, which lies outside the folder.`
      : "");

  const possible = new Set(
    pictures.filter(({ state }) => state !== "absent").map(({ address }) => address),
  );
  const { sections, areProblems } = sectionsOf(blocks);
  const all = sections.map((section) => section.flatMap((block) => block.pictures));
  const whole = all.filter(
    (some) => some.length > 0 && some.every(({ state }) => state === "there"),
  );
  const open = all.filter(
    (some) => some.length > 0 && some.every(({ state }) => state !== "absent"),
  );
  const tally = `${path} has ${counted(sections.length, areProblems ? "problem" : "section")}, ${whole.length} of them with pictures that exist`;
  if (possible.size < least)
    return missing(
      `${path} has ${counted(possible.size, "picture")}, too few for ${counted(least, "problem")}.${note}`,
    );
  if (whole.length >= least) return met(`${tally}.${note}`);
  if ((areProblems || all.filter((some) => some.length > 0).length >= least) && open.length < least)
    return missing(`${tally}; ${least} are asked for.${note}`);
  return unknown(
    `${tally}. Read it to see whether it tells of ${counted(least, "problem")}.${note}`,
  );
}

function blocksIn(text: string, path: string, files: Files): Block[] {
  // Students on Windows see their pictures whatever the letter case.
  const byPath = groupBy(files.paths, (each) => each.toLowerCase());
  const stateOf = (address: string): Picture["state"] => {
    if (/^data:/i.test(address)) return "there";
    if (/^(https?:)?\/\//i.test(address)) return "elsewhere";
    const plain = attempt(() => decodeURIComponent(address), address)
      .replace(/[?#].*/, "")
      .replaceAll("\\", "/")
      .normalize();
    const target = resolvePath(plain.startsWith("/") ? "" : folderOf(path), plain);
    const [found] = byPath.get(target.toLowerCase()) ?? [];
    if (found) return files.sizeOf(found) > 0 ? "there" : "absent";
    const isBehindLink = files.unread.some((link) => `${target}/`.startsWith(`${link}/`));
    return isBehindLink || target.startsWith("../") ? "elsewhere" : "absent";
  };
  // Markdown wants angle brackets around a path with spaces, which few students know.
  const lenient = text
    .replace(/\r\n?/g, "\n")
    .replace(/\]\(([^()<>"\n ]+ [^()<>"\n]*\.\w+)\)/g, "](<$1>)");
  let start = 0;
  return new Lexer().lex(lenient).map((token) => {
    start = Math.max(start, lenient.indexOf(token.raw, start));
    const pictures = addressesIn(token).map((address) => {
      const line = lenient
        .slice(0, start + Math.max(0, token.raw.indexOf(address)))
        .split("\n").length;
      return { address, line, state: stateOf(address) };
    });
    start += token.raw.length;
    return { token, pictures };
  });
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

/** The parts that call themselves problems, or else those under the highest level of heading that repeats. */
function sectionsOf(blocks: readonly Block[]): { sections: Block[][]; areProblems: boolean } {
  const splitAt = (begins: (token: Token) => boolean): Block[][] => {
    const starts = blocks.flatMap(({ token }, index) => (begins(token) ? index : []));
    return starts.map((start, index) => blocks.slice(start, starts[index + 1]));
  };
  const headings = (depth: number) => (token: Token) =>
    token.type === "heading" && token.depth === depth;
  const levels = [1, 2, 3, 4, 5, 6].map(headings);
  const labelled = [...levels, (token: Token) => token.type === "paragraph"]
    .map((isLevel) => splitAt((token) => isLevel(token) && NEW_PROBLEM.test(token.raw)))
    .find(({ length }) => length > 0);
  if (labelled) return { sections: labelled, areProblems: true };
  return {
    sections: levels.map(splitAt).find(({ length }) => length > 1) ?? [],
    areProblems: false,
  };
}
