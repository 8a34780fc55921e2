// Walking Lezer's tree of some TypeScript, and moving code sideways without changing its meaning.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/javascript";

const TYPESCRIPT = parser.configure({ dialect: "ts" });
const WITH_JSX = parser.configure({ dialect: "ts jsx" });

/** The root of some code's tree. The file's name tells whether it may hold JSX. */
export function parseCode(code: string, path = ""): SyntaxNode {
  return (/\.[jt]sx$/.test(path) ? WITH_JSX : TYPESCRIPT).parse(code).topNode;
}

/** The nodes directly inside a node. */
export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The nodes directly inside a node, without the comments. */
export function partsOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return childrenOf(node).filter((child) => !isComment(child));
}

/** A node and all that are inside it, in the order of the text. */
export function nodesIn(node: SyntaxNode): SyntaxNode[] {
  return [node, ...childrenOf(node).flatMap(nodesIn)];
}

/** Whether a node is a comment of either kind. */
export function isComment({ name }: SyntaxNode): boolean {
  return name.endsWith("Comment");
}

/** Code with some indentation before each line but the first. */
export function indented(code: string, indentation: string): string {
  const isInText = textTest(parseCode(code));
  return code.replace(/\n(?!\n)/g, (_, at: number) => (isInText(at) ? "\n" : `\n${indentation}`));
}

/** Tells whether a place lies in a string or a template literal, where white space counts. */
export function textTest(root: SyntaxNode): (at: number) => boolean {
  const texts = nodesIn(root).filter(({ name }) => /^(String|TemplateString)$/.test(name));
  return (at) => texts.some(({ from, to }) => from < at && at < to);
}
