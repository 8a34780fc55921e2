import { groupBy } from "../../moldable/collections.js";
import { counted } from "../../moldable/label.js";
import { diagramOf } from "../diagram.js";
import type { Change, Classifier, Marked, Model, Relation } from "../model.js";
import { describeMember, signaturesOf, sortOf } from "../notation.js";

const HEADINGS: Record<Change, string> = { added: "Added", removed: "Removed", changed: "Changed" };

/** A comparison as Markdown: the classes that were added, removed and changed, and how. */
export function toChangeList(model: Model, title = "Changes"): string {
  const titles = new Map(diagramOf(model).boxes.map(({ of, title }) => [of.id, code(title)]));
  const outgoing = groupBy(model.relations, ({ from }) => from);

  const itemsOf = (box: Classifier): string[] => {
    const relations = outgoing.get(box.id) ?? [];
    const roles = new Set(relations.filter(({ change }) => change).map(({ role }) => role));
    const members = box.members
      .flatMap(signaturesOf)
      .filter(({ kind, name }) => kind !== "field" || !roles.has(name));
    const detailOf = (part: Marked, text: string): string[] => {
      if (box.change !== "changed") return box.change === "added" ? [text] : [];
      return part.change ? [`${part.change} ${text}${formerly(part)}`] : [];
    };
    const details = [
      ...relations.flatMap((each) => detailOf(each, describeRelation(each, titles.get(each.to)))),
      ...members.flatMap((each) =>
        detailOf(each, `${each.literal ? "constant" : each.kind} ${code(describeMember(each))}`),
      ),
    ];
    const head = `${box.planned ? "planned " : ""}${sortOf(box)} ${titles.get(box.id)}${formerly(box)}`;
    return [`- ${head}`, ...details.map((detail) => `  - ${detail}`)];
  };

  const sections = Object.entries(HEADINGS).flatMap(([change, heading]) => {
    const classes = classesMarked(model, change);
    return classes.length > 0 ? [`## ${heading}`, classes.flatMap(itemsOf).join("\n")] : [];
  });
  const nothing = `No class differs at the detail \`${model.detail}\`.`;
  const heading = `# ${title.replace(/\s+/g, " ").replace(/[\\`*_<>[\]&#]/g, "\\$&")}`;
  return `${[heading, ...(sections.length > 0 ? sections : [nothing])].join("\n\n")}\n`;
}

/** How long that list is: "2 classes added, 0 removed and 1 changed". */
export function sizeOfChangeList(model: Model): string {
  const count = (change: Change): number => classesMarked(model, change).length;
  return `${counted(count("added"), "class")} added, ${count("removed")} removed and ${count("changed")} changed`;
}

function classesMarked({ classes }: Model, change: string): Classifier[] {
  return classes.filter((box) => box.change === change && !box.external);
}

function describeRelation(
  { kind, role = "", multiplicity = "1", typeArguments }: Relation,
  target = "",
): string {
  if (kind === "association")
    return `association ${code(role)} to ${target}, multiplicity ${code(multiplicity)}`;
  const words = { extends: "base", implements: "interface", dependency: "dependency on" }[kind];
  return `${words} ${target}${typeArguments ? ` with ${code(typeArguments)}` : ""}`;
}

function formerly({ was }: Marked): string {
  return was ? ` (was ${code(was)})` : "";
}

/** Text as a code span, fenced with more backticks than it holds in a row. */
function code(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const [fence, space] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + space + text.replace(/\p{Cc}/gu, " ") + space + fence;
}
