// A Markdown file that tells of some problems, each with a picture.
import type { Token } from "marked";
import { counted } from "../../moldable/label.js";
import type { Settings } from "../assignment.js";
import { documentCalled } from "./documents.js";
import { blocksIn, type Block, type Picture } from "./markdown.js";
import { met, missing, unknown, type Submission, type Verdict } from "./verdict.js";

/** How a heading or a paragraph says that another problem begins: `Problem 2`, `Second bug`. */
const NEW_PROBLEM =
  /^\W*((problem|bug|issue|error|fehler|case)\W*(n[or]\W*)?\d|(first|second|third|fourth|fifth|\d\w*\W*)\s*(problem|bug|issue|error|fehler))/i;
/** A heading that is one part of a problem's story. */
const PART = /^\W*(step|schritt|solution|lösung|fix|cause|before|after|conclusion|summary)\b/i;

/** How a document is divided. */
interface Outline {
  /** The pictures of each section. */
  readonly sections: readonly (readonly Picture[])[];
  /** Whether every heading of their level calls itself a problem, so that there is no other. */
  readonly areProblems: boolean;
}

/** A document has at least so many problems whose pictures exist. */
export async function problems(
  submission: Submission,
  { file, least }: Settings<"problems">,
): Promise<Verdict> {
  const path = documentCalled(file, submission);
  if (typeof path !== "string") return path;
  const blocks = await blocksIn(submission.files, path);
  const pictures = blocks.flatMap((block) => block.pictures);
  const note = noteOn(pictures, path);
  const asked = counted(least, "problem");
  const possible = new Set(
    pictures.filter((each) => !isAbsent(each)).map(({ address }) => address),
  );
  if (possible.size < least)
    return missing(
      `${path} has ${counted(possible.size, "picture")}, too few for ${asked}.${note}`,
    );

  const { sections, areProblems } = outlineOf(blocks, least);
  const whole = sections.filter(
    (some) => some.length > 0 && some.every(({ state }) => state === "there"),
  );
  const tally = `${path} has ${counted(sections.length, areProblems ? "problem" : "section")}, ${whole.length} of them with pictures that exist`;
  if (whole.length >= least) return met(`${tally}.${note}`);
  const unbroken = sections.filter((some) => !some.some(isAbsent));
  if ((areProblems || sections.length >= least) && unbroken.length < least)
    return missing(`${tally}; ${least} are asked for.${note}`);
  return unknown(`${tally}. Read it to see whether it tells of ${asked}.${note}`);
}

function isAbsent({ state }: Picture): boolean {
  return state === "absent";
}

function noteOn(pictures: readonly Picture[], path: string): string {
  const shows = (wanted: Picture["state"], words: string): string => {
    const picture = pictures.find(({ state }) => state === wanted);
    return picture ? ` ${path}:${picture.line} shows ${picture.address}, which ${words}.` : "";
  };
  return shows("absent", "is not there") + shows("elsewhere", "lies outside the folder");
}

/** The parts that call themselves problems, or else those under the highest level of heading that repeats. */
function outlineOf(blocks: readonly Block[], least: number): Outline {
  const splitAt = (begins: (token: Token) => boolean): Picture[][] => {
    const starts = blocks.flatMap(({ token }, index) => (begins(token) ? index : []));
    return starts.map((start, index) =>
      blocks.slice(start, starts[index + 1]).flatMap(({ pictures }) => pictures),
    );
  };
  const levels = [1, 2, 3, 4, 5, 6].map(
    (depth) => (token: Token) =>
      token.type === "heading" && token.depth === depth && !PART.test(token.raw),
  );
  const isParagraph = (token: Token): boolean => token.type === "paragraph";
  for (const isLevel of [...levels, isParagraph]) {
    const labelled = splitAt((token) => isLevel(token) && NEW_PROBLEM.test(token.raw));
    if (labelled.length === 0) continue;
    const all = splitAt(isLevel);
    if (labelled.length >= least || labelled.length === all.length)
      return { sections: labelled, areProblems: true };
    if (isLevel !== isParagraph) return { sections: all, areProblems: false };
  }
  const sections = levels.map(splitAt).find(({ length }) => length > 1) ?? [];
  return { sections, areProblems: false };
}
