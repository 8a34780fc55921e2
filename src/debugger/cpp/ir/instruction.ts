// One instruction of LLVM's text IR.

/** A name such as `%call` or `%"class.std::vector"`, without its sign. */
export const NAME = String.raw`(?:"[^"]*"|[-\w$.]+)`;

/** The attribute of an argument that LLVM itself copies, with its type. */
export const BY_VALUE = /byval\(((?:"[^"]*"|[^")])*)\)/g;

/** The names of values, blocks and types. */
export const LOCALS = new RegExp(`%${NAME}`, "g");
const HEAD = new RegExp(`^(?:(%${NAME}) = )?(?:(?:tail|notail|musttail) )?(([#\\w]+).*)`, "s");
const CALLEE = new RegExp(`([@%]${NAME})\\(`);
const ATTACHMENT = /,? !([\w.]+) !(\d+)/g;

/** A value with its type, as in `ptr noundef %this`. */
export interface Operand {
  readonly type: string;
  /** Such as `noundef align 4`. */
  readonly attributes: string;
  readonly value: string;
}

export interface Call {
  /** `@name`, or the `%name` of a pointer. */
  readonly callee: string;
  readonly arguments: readonly Operand[];
  readonly isVoid: boolean;
}

/** An instruction, and what the passes put around it. */
export class Instruction {
  readonly result: string | undefined;
  readonly opcode: string;
  /** From the opcode on, without metadata. An empty text removes the instruction. */
  text: string;
  /** Of the first after an `invoke`: what still belongs to that call. */
  readonly onArrival: string[] = [];
  readonly before: string[] = [];
  readonly after: string[] = [];
  /** The numbers of its metadata, by kinds such as `dbg`. */
  readonly metadata: Readonly<Record<string, number>>;
  /** What a `call` or an `invoke` called, before any pass changed it. */
  readonly call: Call | undefined;

  constructor(source: string) {
    const [, result, text = "", opcode = ""] = HEAD.exec(source.trim()) ?? [];
    const { text: bare, metadata } = withoutMetadata(text);
    this.result = result;
    this.opcode = opcode;
    this.text = opcode.startsWith("#") ? text : bare;
    this.metadata = metadata;
    this.call = opcode === "call" || opcode === "invoke" ? callIn(bare) : undefined;
  }

  /** What stands between its commas, after the opcode and flags such as `inbounds`. */
  get parts(): string[] {
    const flags = /^\w+(?: (?:inbounds|nuw|nusw|nsw|exact|volatile|atomic|nneg|disjoint))* /;
    return splitList(this.text.replace(flags, ""));
  }

  /** The names that it mentions, among them those of types and blocks. */
  get locals(): string[] {
    return this.text.match(LOCALS) ?? [];
  }

  /** The labels of the blocks that it can go to. */
  get targets(): string[] {
    return (this.text.match(new RegExp(`(?<=label %)${NAME}`, "g")) ?? []) as string[];
  }

  /** Of a load or a store: the address. */
  get address(): string | undefined {
    if (this.opcode !== "load" && this.opcode !== "store") return undefined;
    return operandOf(this.parts[1]?.replace(/ (unordered|monotonic|acquire|release|seq_cst)$/, ""))
      .value;
  }

  /** Whether it calls a function whose name begins so. */
  calls(prefix: string): boolean {
    return this.call?.callee.startsWith(`@${prefix}`) ?? false;
  }

  lines(): string[] {
    const needsMetadata = this.opcode.startsWith("#") || this.calls("llvm.experimental.noalias");
    const isKept = this.text !== "" && !needsMetadata;
    const own = this.result ? `${this.result} = ${this.text}` : this.text;
    return [...this.onArrival, ...this.before, ...(isKept ? [own] : []), ...this.after];
  }
}

export function withoutMetadata(source: string): {
  text: string;
  metadata: Record<string, number>;
} {
  const metadata: Record<string, number> = {};
  const text = source.replace(ATTACHMENT, (_, kind: string, id: string) => {
    metadata[kind] = Number(id);
    return "";
  });
  return { text, metadata };
}

/** Splits at the commas that no bracket or quote encloses. It ends at a bracket that it did not see open. */
export function splitList(text: string, separator = ","): string[] {
  const parts: string[] = [];
  let [start, depth, index] = [0, 0, 0];
  for (; index < text.length; index++) {
    const character = text[index] as string;
    if (character === '"') index = Math.max(index, text.indexOf('"', index + 1));
    else if ("([{<".includes(character)) depth++;
    else if (")]}>".includes(character) && --depth < 0) break;
    else if (character === separator && depth === 0) {
      parts.push(text.slice(start, index).trim());
      start = index + 1;
    }
  }
  return [...parts, text.slice(start, index).trim()].filter(Boolean);
}

export function operandOf(text = ""): Operand {
  const [type = "", ...words] = splitList(text, " ");
  // A constant expression has several words, of which the first names an operation.
  const operation = words.findIndex((word) =>
    /^(getelementptr|ptrtoint|inttoptr|add|sub)$/.test(word),
  );
  const value = words.splice(operation).join(" ");
  return { type, attributes: words.join(" "), value };
}

function callIn(text: string): Call | undefined {
  const found = CALLEE.exec(text);
  if (!found) return undefined;
  return {
    callee: found[1] as string,
    arguments: splitList(text.slice(found.index + found[0].length)).map(operandOf),
    isVoid: / void /.test(text.slice(0, found.index)),
  };
}
