// A bundler renames what two modules both declare, but the inspector shows the names of classes and
// the source of views. So a module that shares a file with others keeps a scope of its own.
import { posix } from "node:path";
import { parse } from "acorn";
import type { AnyNode, Declaration, Identifier, Literal, Program } from "acorn";
import { recursive, simple } from "acorn-walk";
import MagicString from "magic-string";

/** The variable that holds the exports of the module at some path of the site. */
export function variableOf(path: string): string {
  const name = path.replace(/^_import|\.\w+\.js$/g, "");
  return name.replaceAll("/", "$").replace(/[^\w$]/g, "_");
}

/** A built module, rewritten as an expression that can stand in any file two folders deep. */
export class ScopedModule {
  /** The paths of the modules that run before it. */
  readonly imports: string[] = [];
  /** The paths that it imports on demand. */
  readonly laterImports: string[] = [];
  /** The paths whose addresses it asks for, such as those of workers. */
  readonly resolved: string[] = [];
  /** Whether it does what only a real module can, such as `export let` or a top-level `await`. */
  needsOwnFile = false;
  private readonly ownExports = new Map<string, string>();
  private readonly reExported: string[] = [];
  private readonly code: MagicString;
  private readonly bindings: string[] = [];

  constructor(
    readonly path: string,
    text: string,
    private readonly moduleAt: (path: string) => ScopedModule,
  ) {
    const program = parse(text, { ecmaVersion: "latest", sourceType: "module" });
    this.code = new MagicString(text);
    this.needsOwnFile = awaitsAtTopLevel(program);
    this.rebaseAddresses(program);
    for (const statement of program.body) this.unlink(statement);
  }

  /** An expression for each exported name, in alphabetical order as in a module's namespace. */
  get exports(): Map<string, string> {
    const passedOn = this.reExported.flatMap((path) =>
      [...this.moduleAt(path).exports.keys()].map((name): [string, string] => [
        name,
        `${variableOf(path)}.${name}`,
      ]),
    );
    const all = new Map([...passedOn, ...this.ownExports]);
    return new Map([...all].sort(([one], [other]) => (one < other ? -1 : 1)));
  }

  /** Runs the module, and yields its exports. Those of its imports must be in their variables. */
  get expression(): string {
    const exports = [...this.exports].map(([name, value]) => `${name}: ${value}`).join(", ");
    const lines = [...this.bindings, this.code, `return { __proto__: null, ${exports} };`];
    return `(() => {\n${lines.join("\n")}\n})()`;
  }

  private unlink(node: AnyNode): void {
    if (!/^(Import|Export)/.test(node.type)) return;
    const source = "source" in node && node.source ? this.resolve(node.source as Literal) : "";
    const from = variableOf(source);
    if (source) this.imports.push(source);

    if (node.type === "ImportDeclaration") {
      for (const each of node.specifiers) {
        const name = each.type === "ImportSpecifier" ? nameOf(each.imported) : "default";
        const value = each.type === "ImportNamespaceSpecifier" ? from : `${from}.${name}`;
        this.bindings.push(`const ${each.local.name} = ${value};`);
      }
    } else if (node.type === "ExportAllDeclaration") {
      if (node.exported) this.ownExports.set(nameOf(node.exported), from);
      else if (source.startsWith("_import/")) this.reExported.push(source);
      else this.needsOwnFile = true;
    } else if (node.type === "ExportNamedDeclaration") {
      for (const { local, exported } of node.specifiers) {
        this.ownExports.set(nameOf(exported), (source && `${from}.`) + nameOf(local));
      }
      if (this.ownExports.has("default")) this.needsOwnFile = true;
      for (const name of this.namesOf(node.declaration)) this.ownExports.set(name, name);
    } else {
      this.needsOwnFile = true;
    }
    const kept = "declaration" in node ? node.declaration : undefined;
    this.code.remove(node.start, kept?.start ?? node.end);
  }

  private namesOf(declaration: Declaration | null | undefined): string[] {
    if (!declaration) return [];
    if (declaration.type !== "VariableDeclaration") return [nameOf(declaration.id)];
    if (declaration.kind === "let") this.needsOwnFile = true;
    const targets = declaration.declarations.flatMap(({ id }) =>
      id.type === "ArrayPattern" ? id.elements : [id],
    );
    if (targets.some((each) => each?.type !== "Identifier")) this.needsOwnFile = true;
    return targets.flatMap((each) => (each?.type === "Identifier" ? [each.name] : []));
  }

  private rebaseAddresses(program: Program): void {
    const rebase = (address: AnyNode | undefined, paths: string[]): void => {
      if (address?.type !== "Literal" || !String(address.value).startsWith(".")) return;
      const path = this.resolve(address);
      paths.push(path);
      this.code.update(address.start, address.end, JSON.stringify(`../../${path}`));
    };
    const isOfMeta = (node: AnyNode): boolean =>
      node.type === "MemberExpression" && node.object.type === "MetaProperty";
    simple(program, {
      ImportExpression: ({ source }) => rebase(source, this.laterImports),
      CallExpression: (call) => isOfMeta(call.callee) && rebase(call.arguments[0], this.resolved),
      MemberExpression: (node) => {
        if (!isOfMeta(node) || nameOf(node.property as Identifier) !== "url") return;
        const ownAddress = `import.meta.resolve(${JSON.stringify(`../../${this.path}`)})`;
        this.code.update(node.start, node.end, ownAddress);
      },
    });
  }

  private resolve({ value }: Literal): string {
    return posix.join(posix.dirname(this.path), String(value));
  }
}

function awaitsAtTopLevel(program: Program): boolean {
  let awaits = false;
  recursive(program, undefined, {
    Function() {},
    AwaitExpression: () => (awaits = true),
    ForOfStatement(loop, state, visit) {
      awaits ||= loop.await;
      for (const part of [loop.right, loop.body]) visit(part, state);
    },
  });
  return awaits;
}

function nameOf(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}
