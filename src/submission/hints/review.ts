import { groupBy } from "../../moldable/collections.js";
import type { Code, CodeFile } from "../code/code.js";
import type { Coverage } from "../code/reach.js";
import { alwaysTrue } from "./always-true.js";
import { duplicate } from "./duplicate.js";
import type { Finding, Hint, HintKind } from "./hint.js";
import { longMethod } from "./long-method.js";
import { magicNumber } from "./magic-number.js";
import { publicField } from "./public-field.js";
import { typeSwitch } from "./type-switch.js";
import { untested } from "./untested.js";
import { unused } from "./unused.js";

/** All that a review looks for. */
export const HINT_KINDS: readonly HintKind[] = [
  alwaysTrue,
  typeSwitch,
  longMethod,
  duplicate,
  publicField,
  magicNumber,
  unused,
  untested,
];

const MOST = { inAll: 10, ofAKind: 3 };
const EXCERPT = { linesBefore: 1, lines: 6, columns: 160 };

/** What an editor has written, and tells its user not to touch. */
const GENERATED = /GEN-BEGIN|@Generated\b|@generated\b/;

const TESTS_BY_HAND = /Tester$/;
const COPYRIGHT = /^[^]{0,1500}?(copyright\s+(\(c\)|\d)|@copyright|©)/i;

/** The few hints that matter most, the weightiest first. */
export function review(code: Code, coverage?: Coverage): Hint[] {
  const own = ownFiles(code);
  const ranked = HINT_KINDS.flatMap((kind) => {
    const findings = kind
      .find(code, coverage)
      .filter(({ file }) => !file.fault && own.has(file))
      .filter(({ owner = "" }) => kind === alwaysTrue || !TESTS_BY_HAND.test(owner))
      .sort((a, b) => b.weight - a.weight);
    // A point that has been made in one class need not be made there again.
    const byClass = groupBy(findings, ({ owner, file }) => owner ?? file);
    return [...byClass.values()]
      .slice(0, MOST.ofAKind)
      .map(([finding], rank) => ({ kind, finding, rank, weight: finding.weight / (rank + 1) }));
  });
  return ranked
    .sort((a, b) => Math.sign(a.rank) - Math.sign(b.rank) || b.weight - a.weight)
    .slice(0, MOST.inAll)
    .sort((a, b) => b.weight - a.weight)
    .map(({ kind, finding }) => hintOf(kind, finding, code));
}

/** The files that the students wrote. One of a few with a copyright notice is a library's. */
function ownFiles({ files }: Code): Set<CodeFile> {
  const noticed = files.filter(({ text }) => COPYRIGHT.test(text));
  const borrowed = new Set(noticed.length <= files.length / 2 ? noticed : []);
  return new Set(files.filter((file) => !borrowed.has(file) && !GENERATED.test(file.text)));
}

function hintOf({ kind, lesson }: HintKind, finding: Finding, code: Code): Hint {
  const { file, line, owner, text } = finding;
  const classId = file.isTest ? undefined : code.classNamed(owner, file)?.id;
  const sentence = text.replace(/^the /, "The ");
  return {
    kind,
    file: file.path,
    line,
    text: sentence,
    classId,
    lesson,
    excerpt: excerptOf(finding),
  };
}

function excerptOf({ file, line }: Finding): Hint["excerpt"] {
  const firstLine = Math.max(1, line - EXCERPT.linesBefore);
  const lines = file.text
    .split("\n", firstLine - 1 + EXCERPT.lines)
    .slice(firstLine - 1)
    .map((each) => each.replaceAll("\t", "    ").trimEnd());
  const indent = Math.min(...lines.filter(Boolean).map((each) => each.search(/\S/)));
  const text = lines.map((each) => each.slice(indent, indent + EXCERPT.columns)).join("\n");
  return { text: text.trimEnd(), firstLine };
}
