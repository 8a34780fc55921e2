// One small syntax tree for Java, C++ and TypeScript, so that each hint is written once.
import { lastAtMost } from "../../input/positions.js";

/** What a piece of code is. A `function` has a name, and a `member` is `object.field`. */
// prettier-ignore
export type Kind =
  | "class" | "function" | "lambda" | "block" | "annotation"
  | "if" | "loop" | "switch" | "case" | "return" | "throw" | "assert" | "variable"
  | "call" | "member" | "binary" | "assignment" | "update" | "instanceof" | "parentheses"
  | "name" | "number" | "string" | "operator" | "other";

/** What a piece is to the one around it. These are the names of tree-sitter's fields. */
// prettier-ignore
export type Role =
  | "name" | "body" | "declarator" | "condition" | "consequence" | "value"
  | "left" | "operator" | "right" | "function" | "arguments" | "object" | "field";

/** The text of a file, and where its lines begin. */
export class Lines {
  private readonly starts: readonly number[];

  constructor(readonly text: string) {
    this.starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  /** The line of an index in the text, counted from 1. */
  at(index: number): number {
    return lastAtMost(this.starts, index, (start) => start) + 1;
  }
}

/** A piece of code, without its comments and punctuation. */
export class Syntax {
  readonly children: Syntax[] = [];

  /** @param type The parser's own name for it, which tells more than its kind. */
  constructor(
    readonly kind: Kind,
    readonly type: string,
    readonly start: number,
    readonly end: number,
    readonly lines: Lines,
    readonly parent?: Syntax,
    readonly role?: Role,
  ) {
    parent?.children.push(this);
  }

  get text(): string {
    return this.lines.text.slice(this.start, this.end);
  }

  /** Its text without white space, for comparing. */
  get compact(): string {
    return this.text.replace(/\s+/g, "");
  }

  get line(): number {
    return this.lines.at(this.start);
  }

  get lastLine(): number {
    return this.lines.at(this.end - 1);
  }

  /** Itself, without the parentheses around it. */
  get bare(): Syntax {
    return (this.kind === "parentheses" && this.children[0]?.bare) || this;
  }

  /** The sign of a binary expression or an assignment. */
  get operator(): string | undefined {
    return this.part("operator")?.text;
  }

  /** The name of what a call calls, without its object or namespace. */
  get callee(): string | undefined {
    if (this.kind !== "call") return undefined;
    const called = this.part("name") ?? this.part("function");
    return /([\p{ID_Continue}$]+)(<.*>)?$/u.exec(
      (called?.part("field") ?? called)?.text ?? "",
    )?.[1];
  }

  /** What a call is given. */
  get arguments(): Syntax[] {
    return this.part("arguments")?.children ?? this.children.slice(1);
  }

  /** The statements of a block or of a case. */
  get statements(): Syntax[] {
    if (this.kind !== "block" && this.kind !== "case") return [];
    return this.children.filter(({ role, type }) => role !== "value" && type !== "switch_label");
  }

  /** The child that has a role. */
  part(role: Role): Syntax | undefined {
    return this.children.find((child) => child.role === role)?.bare;
  }

  /** All that lies inside it, in the order of the text, but for what `isPassed` and its insides. */
  descendants(isPassed?: (node: Syntax) => boolean): Syntax[] {
    const found: Syntax[] = [];
    const waiting = this.children.toReversed();
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (isPassed?.(node)) continue;
      found.push(node);
      for (let index = node.children.length - 1; index >= 0; index--)
        waiting.push(node.children[index] as Syntax);
    }
    return found;
  }

  /** The nearest piece of some kinds around it. */
  enclosing(...kinds: Kind[]): Syntax | undefined {
    let outer = this.parent;
    while (outer && !kinds.includes(outer.kind)) outer = outer.parent;
    return outer;
  }
}

/** A file's tree. */
export interface Parsed {
  readonly root: Syntax;
  /** The line of its first syntax error. */
  readonly fault?: number;
}

/** A table from the parser's names to ours, out of one that lists the parser's names for each of ours. */
export function inverted<Ours extends string>(
  names: Partial<Record<Ours, string>>,
): Map<string, Ours> {
  return new Map(
    (Object.entries(names) as [Ours, string][]).flatMap(([ours, theirs]) =>
      theirs.split(/\s+/).map((each) => [each, ours] as const),
    ),
  );
}
