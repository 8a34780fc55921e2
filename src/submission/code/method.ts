import type { CodeFile } from "./code.js";
import type { Syntax } from "./syntax.js";

/** A method, constructor or free function that has a body. */
export class Method {
  readonly name: string;
  /** The name of its class. */
  readonly owner?: string;
  /** The line of its name. */
  readonly line: number;
  /** All that its body holds, but for the functions and classes that are declared there. */
  readonly nodes: readonly Syntax[];

  constructor(
    readonly file: CodeFile,
    readonly syntax: Syntax,
    readonly body: Syntax,
  ) {
    const name = nameIn(syntax);
    // C++ defines a method outside its class as `Board::move`.
    const path = name?.compact.replace(/<[^<>]*>(?=::)/g, "").split("::") ?? [];
    const around = syntax.enclosing("class", "function");
    this.owner = path.at(-2) ?? (around?.kind === "class" ? around.part("name")?.text : undefined);
    this.name = path.at(-1) ?? this.owner ?? "default";
    this.line = (name ?? syntax).line;
    this.nodes = [body, ...body.descendants(({ kind }) => kind === "function" || kind === "class")];
  }

  get isConstructor(): boolean {
    return this.name.replace("~", "") === this.owner;
  }

  /** Whether it is declared inside another function, as in an anonymous class. */
  get isNested(): boolean {
    return (
      this.syntax.enclosing("function", "lambda") !== undefined ||
      this.syntax.parent?.parent?.type === "object_creation_expression"
    );
  }

  /** The statements of all its blocks. */
  get statements(): Syntax[] {
    return this.nodes.flatMap(({ statements }) => statements).filter(({ kind }) => kind !== "case");
  }

  /** The number of its decisions and loops. */
  get branches(): number {
    return this.nodes.filter(({ kind }) => /^(if|loop|switch)$/.test(kind)).length;
  }

  toString(): string {
    if (this.isConstructor)
      return `the ${this.name.startsWith("~") ? "destructor" : "constructor"} of ${this.owner}`;
    return this.owner ? `${this.owner}.${this.name}` : this.name;
  }
}

function nameIn(declaration: Syntax): Syntax | undefined {
  const name = declaration.part("name");
  if (name) return name;
  if (declaration.parent?.kind === "variable") return declaration.parent.part("name");
  const inside = declaration.descendants(({ role }) => role === "body");
  return inside.find(({ type }) => type === "function_declarator")?.part("declarator");
}
