// The syntax of TypeScript and JavaScript, from the compiler's parser.
import type TS from "typescript";
import { loadCompiler, ts } from "../../uml/reading/typescript/compiler.js";
import { inverted, Lines, Syntax, type Kind, type Parsed, type Role } from "./syntax.js";

const KINDS = inverted<Kind>({
  class: "ClassDeclaration ClassExpression InterfaceDeclaration EnumDeclaration",
  function: "FunctionDeclaration MethodDeclaration Constructor GetAccessor SetAccessor",
  lambda: "ArrowFunction FunctionExpression",
  block: "Block",
  annotation: "Decorator",
  if: "IfStatement",
  loop: "ForStatement ForInStatement ForOfStatement WhileStatement DoStatement",
  switch: "SwitchStatement",
  case: "CaseClause DefaultClause",
  return: "ReturnStatement",
  throw: "ThrowStatement",
  variable: "VariableDeclaration PropertyDeclaration",
  call: "CallExpression",
  member: "PropertyAccessExpression",
  binary: "BinaryExpression",
  update: "PostfixUnaryExpression",
  parentheses: "ParenthesizedExpression",
  name: "Identifier PrivateIdentifier",
  number: "NumericLiteral",
  string: "StringLiteral NoSubstitutionTemplateLiteral TemplateHead TemplateMiddle TemplateTail",
});

/** For each kind, the compiler's keys for the children that have a role. */
const ROLES: Partial<Record<Kind, Record<string, Role>>> = {
  class: { name: "name" },
  function: { name: "name", body: "body" },
  lambda: { body: "body" },
  if: { expression: "condition", thenStatement: "consequence" },
  switch: { expression: "condition" },
  case: { expression: "value" },
  variable: { name: "name", initializer: "value" },
  call: { expression: "function" },
  member: { expression: "object", name: "field" },
  binary: { left: "left", operatorToken: "operator", right: "right" },
  assignment: { left: "left", operatorToken: "operator", right: "right" },
  instanceof: { left: "left", right: "right" },
};

/** What parses a file of TypeScript or JavaScript. */
export async function typeScriptParser(): Promise<(text: string, path: string) => Parsed> {
  await loadCompiler();
  const kinds = new Map<number, Kind>();
  for (const [name, kind] of KINDS) kinds.set(ts.SyntaxKind[name as "Block"], kind);

  return (text, path) => {
    const jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
    const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode };
    const file = ts.createSourceFile(path, text, options);
    const lines = new Lines(text);
    const copy = (node: TS.Node, parent?: Syntax, role?: Role): Syntax => {
      const kind = role === "operator" ? role : refined(kinds.get(node.kind), node, parent);
      const type = ts.SyntaxKind[node.kind];
      const copied = new Syntax(kind, type, node.getStart(file), node.end, lines, parent, role);
      const roles = Object.entries(ROLES[kind] ?? {});
      const roleOf = (child: TS.Node): Role | undefined =>
        roles.find(([key]) => node[key as keyof TS.Node] === child)?.[1];
      ts.forEachChild(node, (child) => void copy(child, copied, roleOf(child)));
      return copied;
    };
    const [fault] = (file as { parseDiagnostics?: TS.Diagnostic[] }).parseDiagnostics ?? [];
    return { root: copy(file), fault: fault && lines.at(fault.start ?? 0) };
  };
}

/** The compiler has one kind of node for several of ours. */
function refined(kind: Kind | undefined, node: TS.Node, parent?: Syntax): Kind {
  const { FirstAssignment, LastAssignment, InstanceOfKeyword } = ts.SyntaxKind;
  if (kind === "lambda" && parent?.kind === "variable") return "function";
  if (!ts.isBinaryExpression(node)) return kind ?? "other";
  const sign = node.operatorToken.kind;
  if (sign === InstanceOfKeyword) return "instanceof";
  return sign >= FirstAssignment && sign <= LastAssignment ? "assignment" : "binary";
}
