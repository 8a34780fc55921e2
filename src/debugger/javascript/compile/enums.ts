// Each file is compiled by itself, so the compiler cannot know the value of another file's enum.
// What tsc decides from that value is decided here when the enum is made.
import type { AnyNode } from "acorn";
import type { Edits } from "./edits.js";
import type { ParsedModule } from "./parse.js";
import { parentOf } from "./syntax.js";

/** `Team[Team["A"] = VALUE] = "A";`, which sets a member and its way back from number to name. */
const MEMBER = /^([\p{ID_Continue}$]+)\[(\1\[("(?:[^"\\]|\\.)*")\]) = (.*)\] = \3;$/su;

const DECLARED = /(?<=^[ \t]*(?:export )?)declare(?= const enum )/gm;

/** Makes each `declare const enum` a real one, as its values are not put in place of their names. */
export function withDeclaredEnums(text: string): string {
  return text.replace(DECLARED, (keyword) => " ".repeat(keyword.length));
}

/** Spares a string its way back, and counts on from a number that came from another file. */
export function completeEnumMember(node: AnyNode, module: ParsedModule, edits: Edits): void {
  const parse = ({ start, end }: AnyNode): string[] | null =>
    MEMBER.exec(module.code.slice(start, end));
  if (node.type !== "ExpressionStatement" || node.expression.type !== "AssignmentExpression")
    return;
  const [, object, member, , value] = parse(node) ?? [];
  const { left } = node.expression;
  if (!value || /^-?\d+$/.test(value) || left.type !== "MemberExpression") return;
  const { right } = left.property as AnyNode & { right: AnyNode };
  if (value === "void 0") {
    const { body } = parentOf(node) as { body: AnyNode[] };
    const [, , previous] = parse(body[body.indexOf(node) - 1] ?? node) ?? [];
    edits.wrap(right, "(", `,${previous}+1)`);
  } else {
    edits.replace({ start: left.start, end: left.property.start }, "typeof(");
    edits.replace(
      { start: left.property.end, end: left.end },
      `)=="string"||(${object}[${member}]`,
    );
    edits.wrap(node.expression.right, "", ")");
  }
}
