import type TS from "typescript";
import {
  holding,
  oneLine,
  type Hold,
  type Meaning,
  type Reference,
  type Shape,
} from "../declaration.js";
import { documented, type Documented } from "../doc-comment.js";
import type { Scope } from "../scope.js";
import { ts } from "./compiler.js";

const MANY = /(Array|ArrayLike|List|Set|Map|Record|Queue|Stack|Collection|Iterable|Iterator)$/;
const MERE_MENTION = /^(Parameters|ReturnType|Constructor\w*|Pick|Omit)$/;
const ADAPTS = /^(Omit|Pick|Partial|Required|Readonly|NonNullable)$/;

/** A node as its source writes it, on one line. */
export function textOf(node: TS.Node | undefined): string | undefined {
  return node && oneLine(node.getText());
}

/** Type parameters or arguments with their brackets. */
export function bracketed(nodes: readonly TS.Node[] | undefined): string | undefined {
  return nodes && `<${nodes.map(textOf).join(", ")}>`;
}

/** The line of a declaration's name, and what the doc comment before it says. */
export function lineAndDocOf(
  node: TS.NamedDeclaration,
  commented: TS.Node = node,
): Documented & { line: number } {
  const file = node.getSourceFile();
  const comments = [
    ...(ts.getTrailingCommentRanges(file.text, commented.pos) ?? []),
    ...(ts.getLeadingCommentRanges(file.text, commented.pos) ?? []),
  ].map(({ pos, end }) => file.text.slice(pos, end));
  const comment = comments.findLast((text) => /^\/\*\*|@(planned|composition)/.test(text));
  const { line } = file.getLineAndCharacterOfPosition((node.name ?? node).getStart());
  return { line: line + 1, ...documented(comment) };
}

/** Defines type parameters in a scope, where they hide classes of the same name. */
export function defineParameters(
  parameters: readonly TS.TypeParameterDeclaration[] | undefined,
  scope: Scope,
): Meaning[] {
  return (parameters ?? []).map(({ name }) => scope.define(name.text, {}));
}

/** The parts of a name such as `Engine.Loop`, or nothing if the node is no such name. */
export function pathOf(node: TS.Node): string[] | undefined {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isQualifiedName(node)) return pathOf(node.left)?.concat(node.right.text);
  if (ts.isPropertyAccessExpression(node)) return pathOf(node.expression)?.concat(node.name.text);
  return undefined;
}

/** How a library's generic type of this name holds its arguments. */
export function holdOf(path: readonly string[]): Hold {
  const name = path.at(-1) ?? "";
  if (MANY.test(name)) return "*";
  if (/^(Optional|Maybe|Nullable|WeakRef)$/.test(name)) return "0..1";
  return MERE_MENTION.test(name) ? "mention" : "1";
}

/** A named type, with its arguments. */
export function referenceTo(
  path: string[],
  given: readonly TS.Node[] | undefined,
  scope: Scope,
): Reference {
  const shapes = given?.map((argument) => shapeOf(argument, scope));
  return {
    path,
    scope,
    holds: holdOf(path),
    arguments: shapes,
    adaptsArgument: ADAPTS.test(path.join(".")),
  };
}

/** The shape of a type. */
export function shapeOf(node: TS.Node, scope: Scope): Shape {
  const inner = (child: TS.Node): Shape => shapeOf(child, scope);
  if (ts.isTypeReferenceNode(node) || ts.isImportTypeNode(node)) {
    const path = ts.isImportTypeNode(node) ? importedPath(node) : (pathOf(node.typeName) ?? []);
    return referenceTo(path, node.typeArguments, scope);
  }
  if (ts.isTypeQueryNode(node))
    return holding("mention", [{ path: pathOf(node.exprName) ?? [], scope }]);
  const parts: Shape[] = [];
  ts.forEachChild(node, (child) => void parts.push(inner(child)));
  return holding(holdIn(node), parts);
}

/** The name under which a file's scope knows a module that it names in a type. */
export function moduleKey(specifier: string): string {
  return `import("${specifier}")`;
}

function importedPath({ argument, qualifier }: TS.ImportTypeNode): string[] {
  const names = qualifier ? (pathOf(qualifier) ?? []) : ["default"];
  return [moduleKey(argument.getText().slice(1, -1)), ...names];
}

function holdIn(node: TS.Node): Hold {
  if (ts.isArrayTypeNode(node) || ts.isTupleTypeNode(node)) return "*";
  if (ts.isIndexSignatureDeclaration(node) || ts.isMappedTypeNode(node)) return "*";
  if (ts.isUnionTypeNode(node)) return node.types.some(isNothing) ? "0..1" : "1";
  if (ts.isPropertySignature(node)) return node.questionToken ? "0..1" : "1";
  if (ts.isJSDocNullableType(node) || ts.isJSDocOptionalType(node)) return "0..1";
  const isKeyOf = ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.KeyOfKeyword;
  const isDerived =
    isKeyOf || ts.isIndexedAccessTypeNode(node) || ts.isTemplateLiteralTypeNode(node);
  return isDerived || ts.isFunctionLike(node) ? "mention" : "1";
}

/** Whether a type or an expression is `null` or `undefined`. */
export function isNothing(node: TS.Node): boolean {
  return node.getWidth() <= "undefined".length && /^(null|undefined|void)$/.test(node.getText());
}
