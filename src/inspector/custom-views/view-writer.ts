// Writing a view into the text of a source file.
import MagicString from "magic-string";
import { namesIn, SourceFile, type Routine } from "../typed-code/source-file.js";
import { indented, partsOf } from "../typed-code/syntax.js";
import { partsFor, type ViewParts } from "./view-code.js";
import type { Listing } from "./view-source.js";

/** A view's code as the `[views]()` method of a class. */
export function asMethod(code: string): string {
  const file = new SourceFile("", "class Owner {\n[views]() {\n  return [];\n}\n}");
  const routine = file.viewsMethodOf("Owner") as Routine;
  return withView({ file, routine }, "", code).slice("class Owner {\n".length, -"}".length);
}

/** Whether a function ends by returning its list, and has a name for the object. */
export function takesViews({ result, node, parameter }: Routine): boolean {
  return result !== undefined && (node.name === "MethodDeclaration" || parameter !== undefined);
}

/** A file's text with a view in one of its lists: in place of that of the same title, or last. */
export function withView({ file, routine }: Listing, title: string, code: string): string {
  const { node, parameter, preamble, result: list } = routine;
  if (!list) throw new Error("The function does not end by returning its views.");
  const ending = list.parent?.name === "ReturnStatement" ? list.parent : undefined;
  const parts = partsFor(code, {
    subject: parameter ?? "this",
    statements: ending && preamble,
    names: namesIn(file.textOf(node)),
    unit: file.unit,
  });

  const text = new MagicString(file.text);
  if (ending && parts.statements) {
    text.appendLeft(ending.from, indented(`${parts.statements}\n`, file.indentationAt(ending)));
  }
  const old = file.viewIn(list, title);
  if (old) {
    const item = parts.remark ? `${parts.remark}\n${parts.item}` : parts.item;
    text.update(old.from, old.to, indented(item, file.indentationAt(old)));
  } else {
    text.update(list.from, list.to, extended({ file, routine }, parts));
  }
  return text.toString();
}

/** The list with one more item, on a line of its own. */
function extended({ file, routine }: Listing, { item, remark }: ViewParts): string {
  const list = routine.result ?? routine.node;
  const outer = file.indentationAt(list);
  const inner = outer + file.unit;
  const slice = (from: number, to: number): string => file.text.slice(from, to);

  let items = `...${slice(list.from, list.to)},`;
  if (list.name === "ArrayExpression") {
    const last = partsOf(list).at(-2) ?? list;
    const comma = /^[[,]$/.test(last.name) ? "" : ",";
    items = (slice(list.from + 1, last.to) + comma + slice(last.to, list.to - 1)).trimEnd();
  }
  if (!/^(\s*\n|$)/.test(items)) items = `\n${inner}${indented(items.trimStart(), file.unit)}`;
  return `[${items}\n${inner}${indented(`${item}, ${remark}`.trimEnd(), inner)}\n${outer}]`;
}

/** A file's text with a `[views]()` method, as yet without views of its own, at the end of a class. */
export function withViewsMethod(file: SourceFile, className: string, inherits: boolean): string {
  const declaration = file.declarations.get(className);
  const body = declaration?.getChild("ClassBody");
  if (!declaration || !body) throw new Error(`There is no class ${className}.`);
  const outer = file.indentationAt(declaration);
  const modifier = inherits && /\.[cm]?tsx?$/.test(file.path) ? "override " : "";
  const list = inherits ? "[...super[views]()]" : "[]";
  const method = `${modifier}[views]() {\n${file.unit}return ${list};\n}`;

  // After a field without a semicolon, the method's brackets would be read as an index.
  const last = partsOf(body).at(-2) ?? body;
  const semicolon = last.name === "PropertyDeclaration" && !file.textOf(last).endsWith(";");
  const before =
    file.text.slice(0, last.to) + (semicolon ? ";" : "") + file.text.slice(last.to, body.to - 1);
  const gap = last.name === "{" ? "\n" : "\n\n";
  const inner = outer + file.unit;
  const after = file.text.slice(body.to - 1);
  return `${before.trimEnd()}${gap}${inner}${indented(method, inner)}\n${outer}${after}`;
}
