import type { SyntaxNode } from "@lezer/common";
import { childrenOf, parseCode, partsOf, textTest } from "./syntax.js";

/** A function in a source file. */
export interface Routine {
  readonly node: SyntaxNode;
  readonly parameter: string | undefined;
  /** The statements before the one that returns. */
  readonly preamble: string[];
  readonly result: SyntaxNode | undefined;
}

/** A name that a file imports. */
export interface Import {
  readonly specifier: string;
  /** What the other module calls it: a name, `default` or `*`. */
  readonly exported: string;
}

/** A call of `addViews` whose views are listed on the spot. */
export interface AddViewsCall {
  readonly line: number;
  /** The code of the class or the predicate. */
  readonly subject: string;
  readonly routine: Routine;
}

const DECLARATIONS = [
  "FunctionDeclaration",
  "VariableDeclaration",
  "ClassDeclaration",
  "EnumDeclaration",
  "InterfaceDeclaration",
  "TypeAliasDeclaration",
];

/** Just enough of a TypeScript file's structure to find its views, and what they refer to. */
export class SourceFile {
  readonly imports = new Map<string, Import>();
  readonly declarations = new Map<string, SyntaxNode>();
  readonly root: SyntaxNode;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.root = parseCode(text, path);
    for (const statement of childrenOf(this.root)) {
      if (statement.name === "ImportDeclaration") this.noteImports(statement);
      const declared = statement.name === "ExportDeclaration" ? childrenOf(statement) : [statement];
      for (const node of declared.filter(({ name }) => DECLARATIONS.includes(name))) {
        const names = [
          ...node.getChildren("VariableDefinition"),
          ...node.getChildren("TypeDefinition"),
        ];
        for (const name of names) this.declarations.set(this.textOf(name), node);
      }
    }
  }

  /** The text of a node, moved left by the indentation of the line on which it begins. */
  textOf(node: SyntaxNode): string {
    const text = this.text.slice(node.from, node.to);
    if (!text.includes("\n")) return text;
    const isInText = textTest(node);
    const indentation = new RegExp(`\n${this.indentationAt(node)}`, "g");
    return text
      .replace(indentation, (found, at: number) => (isInText(node.from + at) ? found : "\n"))
      .replaceAll("\r", "");
  }

  /** The indentation of the line on which a node begins. */
  indentationAt({ from }: SyntaxNode): string {
    const line = this.text.slice(this.text.lastIndexOf("\n", from) + 1, from);
    return /^[ \t]*/.exec(line)?.[0] ?? "";
  }

  /** One level of indentation, as the file's first block has it. */
  get unit(): string {
    return /^\S.*[{[]\r?\n([ \t]+)\S/m.exec(this.text)?.[1] ?? "  ";
  }

  /** A declaration of the file, such as `judge`, or a member of a class, such as `Token.move`. */
  find(name: string): SyntaxNode | undefined {
    const [owner = "", member] = name.split(".");
    const declaration = this.declarations.get(owner);
    if (member === undefined) return declaration;
    const isName = (node: SyntaxNode): boolean =>
      /^(PropertyDefinition|VariableName)$/.test(node.name) && this.textOf(node) === member;
    const members = childrenOf(declaration?.getChild("ClassBody"));
    return members.find((each) => childrenOf(each).some(isName));
  }

  /** The `[views]()` method of a class. */
  viewsMethodOf(className: string): Routine | undefined {
    const body = this.declarations.get(className)?.getChild("ClassBody");
    const methods = body?.getChildren("MethodDeclaration") ?? [];
    const method = methods.find((each) => /^[\w\s]*\[[^\]]*views\b/.test(this.textOf(each)));
    return method && this.routineOf(method);
  }

  /** A function that the file declares. */
  functionNamed(name: string): Routine | undefined {
    const node = this.declarations.get(name);
    return node?.name === "FunctionDeclaration" ? this.routineOf(node) : undefined;
  }

  /** The calls of `addViews` that the file makes as it is loaded. */
  addViewsCalls(): AddViewsCall[] {
    const calls = childrenOf(this.root).flatMap((each) => each.getChildren("CallExpression"));
    return calls.flatMap((call) => {
      const [, subject, , given] = partsOf(call.getChild("ArgList"));
      if (!/^([\w$]+\.)?addViews\b/.test(this.textOf(call)) || !subject || !given) return [];
      const routine = given.getChild("ParamList")
        ? this.routineOf(given)
        : this.functionNamed(this.textOf(given));
      const line = this.text.slice(0, call.from).split("\n").length;
      return routine ? [{ line, subject: this.textOf(subject), routine }] : [];
    });
  }

  /** The item that makes the view of some title, in a list of views. */
  viewIn(list: SyntaxNode | undefined, title: string): SyntaxNode | undefined {
    return childrenOf(list).findLast((node) => this.makesView(node, title));
  }

  /** Whether a call has the title first, or is that of a function on the spot whose result has. */
  private makesView(call: SyntaxNode | undefined, title: string): boolean {
    if (call?.name !== "CallExpression") return false;
    const onTheSpot = call.getChild("ParenthesizedExpression")?.getChild("ArrowFunction");
    if (onTheSpot) return this.makesView(this.routineOf(onTheSpot).result, title);
    const first = partsOf(call.getChild("ArgList"))[1];
    return first !== undefined && this.textOf(first).slice(1, -1) === title;
  }

  private routineOf(node: SyntaxNode): Routine {
    const name = node.getChild("ParamList")?.getChild("VariableDefinition");
    const parameter = name ? this.textOf(name) : undefined;
    const block = node.getChild("Block");
    if (!block) return { node, parameter, preamble: [], result: partsOf(node).at(-1) };
    const last = partsOf(block).at(-2);
    const before = childrenOf(block).filter(({ to }) => to <= (last?.from ?? 0));
    return {
      node,
      parameter,
      preamble: before.slice(1).map((statement) => this.textOf(statement)),
      result: last?.name === "ReturnStatement" ? partsOf(last)[1] : undefined,
    };
  }

  private noteImports(statement: SyntaxNode): void {
    const source = statement.getChild("String");
    const specifier = source ? this.textOf(source).slice(1, -1) : "";
    for (const local of statement.getChildren("VariableDefinition")) {
      const exported = statement.getChild("Star") ? "*" : "default";
      this.imports.set(this.textOf(local), { specifier, exported });
    }
    for (const local of statement.getChild("ImportGroup")?.getChildren("VariableDefinition") ??
      []) {
      const original = local.prevSibling?.name === "as" && local.prevSibling.prevSibling;
      this.imports.set(this.textOf(local), { specifier, exported: this.textOf(original || local) });
    }
  }
}

/** The words in some code that could be names of variables. */
export function namesIn(code: string): string[] {
  const word = /(?<![\p{ID_Continue}$]|(?<!\.)\.)[\p{ID_Start}_$][\p{ID_Continue}$]*/gu;
  return [...new Set(code.match(word))];
}
