// PlantUML reads much punctuation as its own markup, and a line that begins with `!` as a command.
// So classes get generated ids, and all that users wrote is escaped.
import { groupBy } from "../../moldable/collections.js";
import type { Arrow, Box, Diagram } from "../diagram.js";
import type { Entry } from "../entries.js";
import { shortLinesOf } from "../notation.js";
import { markOf, TINTS } from "../picture/colours.js";
import { arrowText } from "./arrow-text.js";

/** Signs such as `+` in place of coloured icons, and no letter in a circle: plain UML. */
const SETTINGS = ["skinparam classAttributeIconSize 0", "hide circle", "hide empty members"];

/** A diagram as text that PlantUML draws. */
export function toPlantUml({ title, boxes, arrows }: Diagram): string {
  const groups = [...groupBy(boxes, ({ group }) => group)].flatMap(([name, members], index) => {
    const lines = members.flatMap(classLines);
    return name ? [`package "${inName(name)}" as g${index} {`, ...indented(lines), "}"] : lines;
  });
  return [
    "@startuml",
    ...(title ? [`title ${inName(title)}`] : []),
    ...SETTINGS,
    ...groups,
    ...arrows.map(arrowLine),
    ...boxes.flatMap(({ of, note }) => (note ? `note bottom of ${of.id} : ${wrapped(note)}` : [])),
    "@enduml\n",
  ].join("\n");
}

function classLines({ of, title, stereotype, fields, methods }: Box): string[] {
  const mark = markOf(of);
  const dashes = mark === "planned" || mark === "removed" ? ";line.dashed" : "";
  const head = [
    `${of.abstract ? "abstract class" : of.kind} "${/^\w+<[\w, ]+>$/.test(title) ? title : inName(title)}" as ${of.id}`,
    stereotype && `<<${stereotype.slice(1, -1)}>>`,
    mark && `${TINTS[mark].fill};line:${TINTS[mark].ink.slice(1)}${dashes}`,
  ]
    .filter(Boolean)
    .join(" ");
  const body = [...fields, ...methods].map(entryLine);
  return body.length > 0 ? [`${head} {`, ...indented(body), "}"] : [head];
}

/** PlantUML tells a method by its parentheses, which the type of a field may have too. */
function entryLine({ member, sign, text, remark }: Entry): string {
  return [
    member.kind === "field" && text.includes("(") && "{field}",
    member.static ? "{static}" : member.abstract && "{abstract}",
    sign + escaped(text),
    remark,
  ]
    .filter(Boolean)
    .join(" ");
}

function arrowLine(arrow: Arrow): string {
  const line = arrowText(arrow);
  const caption = inName(arrow.captions.join(", "));
  return caption ? `${line} : ${caption}` : line;
}

function wrapped(note: string): string {
  return shortLinesOf(note).map(escaped).join("\\n");
}

/**
 * Doubled signs style text, `<b>` and its like are tags, and `%` calls a function. The sign of
 * visibility before a role would not be shown.
 */
const SPECIAL =
  /["\\~%${}]|([-*/_[.=])(?=\1)|^[#*=|!'@+-]|\/(?=')|&(?=#)|<(?=[^\p{L}]|(b|i|u|s|w|U|back|code|color|font|img|latex|math|plain|size|del|strike|sub|sup|text|qrcode)\b)/giu;

function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").replace(SPECIAL, character);
}

/** In a name or a caption, angle brackets would be taken for generics or for arrowheads. */
function inName(text: string): string {
  return text
    .split(/([<>])/)
    .map((part, at) => (at % 2 ? character(part) : escaped(part)))
    .join("");
}

/** PlantUML fails on the usual entities of the backslash and the dollar sign. */
function character(sign: string): string {
  return { "\\": "<U+005C>", $: "<U+0024>" }[sign] ?? `&#${sign.charCodeAt(0)};`;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
