// Typed code is statements and then a view, about `this` or `self`. A source file wants an item of
// a list. This makes the one into the other, and leaves comments and template literals as they are.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import {
  childrenOf,
  indented,
  isComment,
  nodesIn,
  parseCode,
  partsOf,
} from "../typed-code/syntax.js";

/** The function into whose list a view is to go. */
export interface EnclosingFunction {
  /** What it calls the object: `this`, or its parameter. */
  readonly subject: string;
  /** The statements that it has before its list, or `undefined` if it has no room for any. */
  readonly statements: readonly string[] | undefined;
  /** The names that it uses. */
  readonly names: readonly string[];
  /** One level of indentation. */
  readonly unit: string;
}

/** A view's code, taken apart. */
export interface ViewParts {
  /** What must come before the list. */
  readonly statements: string;
  /** The list's item, with the comments above it. */
  readonly item: string;
  /** The comments after it. */
  readonly remark: string;
}

const OWN_THIS = /^(FunctionExpression|FunctionDeclaration|ClassBody)$/;

/** Takes typed code apart for some function. Statements that would not fit there stay with the item. */
export function partsFor(typed: string, surroundings: EnclosingFunction): ViewParts {
  const { subject, statements, names, unit } = surroundings;
  const code = withoutLastComma(typed.replaceAll("\r", "").trim());
  const hidesSubject = definedIn(withoutAlias(code, subject)).includes(subject);
  if (hidesSubject) return asCall(about(code, "self"), unit, "self", subject);

  const whole = about(code, subject);
  const rest = without(whole, statements ?? []);
  const parts = split(rest);
  const fits =
    !parts?.statements || (statements && !declaredIn(rest).some((n) => names.includes(n)));
  return parts && fits ? parts : asCall(whole, unit);
}

/** A view copied out of a list often brings its comma along. */
export function withoutLastComma(code: string): string {
  const last = nodesIn(parseCode(code)).findLast((node) => !isComment(node) && !node.type.isError);
  return last?.name === "," ? code.slice(0, last.from) + code.slice(last.to) : code;
}

/** The code with `this` and `self` meaning the subject. */
function about(typed: string, subject: string): string {
  const code = withoutAlias(typed, subject);
  const nodes = nodesIn(parseCode(code));
  const text = new MagicString(code);
  for (const node of nodes.filter(({ name }) => name === "this")) {
    if (!ancestorsOf(node).some(hasOwnThis)) text.update(node.from, node.to, subject);
  }
  const isSelf = (node: SyntaxNode): boolean =>
    code.slice(node.from, node.to) === "self" && /^(VariableName|Property)$/.test(node.name);
  const needsSelf = subject !== "self" && nodes.some(isSelf) && !declaredIn(code).includes("self");
  return (needsSelf ? `const self = ${subject};\n` : "") + text.toString();
}

function withoutAlias(code: string, subject: string): string {
  return without(code, [`const ${subject} = this;`, `const ${subject} = self;`]);
}

function without(code: string, statements: readonly string[]): string {
  const tidy = (text: string): string => text.replace(/\s+/g, " ").replace(/;$/, "");
  const unwanted = new Set(statements.map(tidy));
  const text = new MagicString(code);
  for (const { from, to } of childrenOf(parseCode(code))) {
    if (!unwanted.has(tidy(code.slice(from, to)))) continue;
    text.remove(from, code.length - code.slice(to).trimStart().length);
  }
  return text.toString();
}

/** Nothing, if the view is not simply the last thing in the code. */
function split(code: string): ViewParts | undefined {
  const top = parseCode(code);
  const statements = statementsIn(top);
  const last = statements.pop();
  const view = last && resultOf(last);
  const returnsEarly = nodesIn(top).some(
    (node) =>
      node.name === "ReturnStatement" &&
      node.from !== last?.from &&
      !ancestorsOf(node).some(isFunction),
  );
  if (!view || returnsEarly || view.name === "SequenceExpression") return undefined;

  // A comment belongs to the statement on whose line it begins.
  let end = statements.at(-1)?.to ?? 0;
  for (const { from, to } of childrenOf(top).filter(isComment)) {
    if (end > 0 && from >= end && to <= last.from && !code.slice(end, from).includes("\n"))
      end = to;
  }
  const remarks = nodesIn(top).filter((node) => isComment(node) && node.from >= view.to);
  return {
    statements: code.slice(0, end),
    item: code.slice(end, last.from).trimStart() + code.slice(view.from, view.to),
    remark: remarks.map(({ from, to }) => code.slice(from, to)).join("\n"),
  };
}

/** The whole code as a function that is called on the spot. */
function asCall(code: string, unit: string, parameter = "", argument = ""): ViewParts {
  const last = statementsIn(parseCode(code)).at(-1);
  const body = new MagicString(code);
  if (last?.name === "ExpressionStatement") body.prependRight(last.from, "return ");
  const item = `((${parameter}) => {\n${unit}${indented(body.toString(), unit)}\n})(${argument})`;
  return { statements: "", item, remark: "" };
}

function statementsIn(top: SyntaxNode): SyntaxNode[] {
  return partsOf(top).filter(({ name }) => name !== ";");
}

function resultOf(statement: SyntaxNode): SyntaxNode | undefined {
  if (statement.name === "ExpressionStatement") return partsOf(statement)[0];
  return statement.name === "ReturnStatement" ? partsOf(statement)[1] : undefined;
}

/** The names that some code defines, at any depth unless some are left out. */
function definedIn(code: string, counts: (node: SyntaxNode) => boolean = () => true): string[] {
  return nodesIn(parseCode(code))
    .filter((node) => node.name === "VariableDefinition" && counts(node))
    .map(({ from, to }) => code.slice(from, to));
}

/** The names that some code defines outside its functions and blocks. */
export function declaredIn(code: string): string[] {
  const isScope = ({ name }: SyntaxNode): boolean => /^(Block|ParamList|ForStatement)$/.test(name);
  return definedIn(code, (node) => !ancestorsOf(node).some(isScope));
}

function ancestorsOf({ parent }: SyntaxNode): SyntaxNode[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function isFunction(node: SyntaxNode): boolean {
  return node.getChild("ParamList") !== null;
}

function hasOwnThis(node: SyntaxNode): boolean {
  return OWN_THIS.test(node.name) || (node.name === "Property" && isFunction(node));
}
