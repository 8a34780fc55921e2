// Mermaid reads much punctuation as syntax or as Markdown, and keywords may be class names. So
// classes get generated ids, and all that users wrote is escaped.
import { groupBy } from "../../moldable/collections.js";
import type { Arrow, Box, Diagram } from "../diagram.js";
import type { Entry } from "../entries.js";
import { shortLinesOf } from "../notation.js";
import { markOf, TINTS } from "../picture/colours.js";
import { arrowText } from "./arrow-text.js";

const KEYWORDS =
  /^(class\w*|namespace|note|link|click|call\w*|href|style|cssClass|direction|acc\w+|o|[cr]?\d.*)$/;

/** A diagram as text that Mermaid 11 and later draw. */
export function toMermaid({ title, boxes, arrows }: Diagram): string {
  const taken = new Set<string>();
  const groups = [...groupBy(boxes, ({ group }) => group)].flatMap(([name, members]) => {
    const lines = members.flatMap(classLines);
    return name ? [`namespace ${namespaceFor(name, taken)} {`, ...indented(lines), "}"] : lines;
  });
  const body = [
    ...groups,
    ...arrows.map(arrowLine),
    ...boxes.flatMap(noteLines),
    ...boxes.flatMap(styleLines),
  ];
  const head = title ? ["---", `title: ${inYaml(title)}`, "---"] : [];
  return [...head, "classDiagram", ...indented(body), ""].join("\n");
}

function classLines({ of, title, stereotype, fields, methods }: Box): string[] {
  const head = `class ${of.id}["${escaped(title)}"]`;
  const annotation = stereotype ? [`<<${stereotype.slice(1, -1)}>>`] : [];
  const body = [...annotation, ...fields.map(entryLine), ...methods.map(entryLine)];
  return body.length > 0 ? [`${head} {`, ...indented(body), "}"] : [head];
}

/** Mermaid tells a method by its parentheses, and puts the colon before the result itself. */
function entryLine({ member, sign, text, remark }: Entry): string {
  const { name, optional, typeParameters = "", parameters = [], type = "", readonly } = member;
  const ending = member.static ? "$" : member.abstract ? "*" : "";
  const words = (...parts: (string | false | undefined)[]): string =>
    parts.filter(Boolean).join(" ");
  if (member.kind === "field") return safe(sign + escaped(words(text, remark)) + ending);
  const call = `${escaped(name + (optional ? "?" : "") + typeParameters)}(${escaped(parameters.join(", "))})`;
  return safe(sign + words(call, escaped(words(type, readonly && "{const}", remark))) + ending);
}

function arrowLine(arrow: Arrow): string {
  const line = arrowText(arrow);
  const caption = arrow.captions.map(captionText).join(", ").replaceAll(":", entity);
  return caption ? `${line} : ${caption}` : line;
}

/** Before a letter, the sign of a role is no Markdown. */
function captionText(caption: string): string {
  const sign = /^[-+](?=\p{L})/u.exec(caption)?.[0] ?? "";
  return sign + escaped(caption.slice(sign.length));
}

/** Front matter is YAML, which knows no entities. Its own escapes hide what Mermaid would act on. */
function inYaml(text: string): string {
  const code = (sign: string): string => `\\x${sign.charCodeAt(0).toString(16)}`;
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
  // However it is escaped, Mermaid takes a `<` in a title for the start of a tag.
  const tagless = line.replace(/<([^<>]*)>/g, "‹$1›").replaceAll("<", "‹");
  return `"${tagless.replace(/["\\%#`]/g, code)}"`;
}

function noteLines({ of, note = "" }: Box): string[] {
  const text = shortLinesOf(note).map(escaped).join("<br>");
  return text ? [safe(`note for ${of.id} "${text}"`)] : [];
}

function styleLines({ of }: Box): string[] {
  const mark = markOf(of);
  if (!mark) return [];
  const dashes = mark === "planned" || mark === "removed" ? ",stroke-dasharray:6 4" : "";
  return [`style ${of.id} fill:${TINTS[mark].fill},stroke:${TINTS[mark].ink},color:#000${dashes}`];
}

/** A namespace has no label in early releases of Mermaid 11, so its name must be an identifier. */
function namespaceFor(name: string, taken: Set<string>): string {
  let word = name.replace(
    /[^A-Za-z\d\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0410-\u044f\u4e00-\u9fa5]+/g,
    "_",
  );
  // Mermaid finds a keyword even beside a letter with an accent.
  word = word.replace(/\w+/g, (ascii) => (KEYWORDS.test(ascii) ? `_${ascii}` : ascii));
  while (taken.has(word)) word += "_";
  taken.add(word);
  return word;
}

const SPECIAL =
  /[^\p{L}\p{N}\p{M} ,.:?|=[\]/'«»_-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-\d]|(?<=direction) /gu;

function escaped(text: string): string {
  return text.replace(/\p{Cc}/gu, " ").replace(SPECIAL, entity);
}

function entity(character: string): string {
  return `#${character.codePointAt(0)};`;
}

/** Mermaid takes any line with "style", a colon and a `#` for a colour, and cuts off its semicolon. */
function safe(line: string): string {
  return /style|classDef/.test(line) ? line.replace(/:(?! )/g, entity) : line;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
