// A file of LLVM's text IR as Clang writes it, as far as the passes look into it.
import {
  BY_VALUE,
  Instruction,
  NAME,
  operandOf,
  splitList,
  withoutMetadata,
  type Operand,
} from "./instruction.js";
import { Layout } from "./layout.js";

const FUNCTION = /^(define [^\n]*) \{\n(.*?)^\}$/gms;
const SYMBOL = new RegExp(`(@${NAME})\\(`);
/** LLVM quotes the symbols of lambdas for their `$`, and would hide them from the passes' patterns. */
const NEEDLESS_QUOTES = /@"(_Z[\w$.]+)"/g;
const SYMBOLS = new RegExp(`@${NAME}`, "g");
const LABEL = new RegExp(`^(${NAME}):`);

/** Printing a module leaves out its metadata, which only slows the compiler down. */
export class IrModule {
  readonly functions: IrFunction[] = [];
  /** All other lines: types, globals, declarations and attributes. */
  readonly lines: string[];
  readonly layout: Layout;

  /** @param isWanted Tells by its debug metadata whether a function is to stay even if nothing calls it. */
  constructor(text: string, isWanted: (debug: number) => boolean = () => true) {
    const definitions = new Map<string, Definition>();
    const code = text.slice(0, /^!/m.exec(text)?.index).replace(NEEDLESS_QUOTES, "@$1");
    const rest = code.replace(FUNCTION, (_, header: string, body: string) => {
      definitions.set(SYMBOL.exec(header)?.[1] ?? "", { header, body });
      return "";
    });
    this.lines = rest.split("\n").filter((line) => line && !line.startsWith(";"));
    this.layout = new Layout(this.lines);
    const used = usedAmong(definitions, rest, isWanted);
    for (const [symbol, { header, body }] of definitions)
      if (used.has(symbol)) this.functions.push(new IrFunction(header, body));
  }

  toString(): string {
    const lines = this.lines.map((line) =>
      line.replace(/(,? !\w+ !\d+)+$|(?<=^declare) !dbg !\d+/, ""),
    );
    // Each call says whether LLVM is to copy an argument, but at times LLVM goes by the function.
    return [...lines, ...this.functions, ""]
      .join("\n")
      .replace(/^(declare|define) .*/gm, (header) => header.replace(BY_VALUE, ""));
  }
}

interface Definition {
  readonly header: string;
  readonly body: string;
}

/** To keep the program's unused functions, Clang writes hundreds of the library's too. Any file that needs one has its own copy. */
function usedAmong(
  definitions: ReadonlyMap<string, Definition>,
  globals: string,
  isWanted: (debug: number) => boolean,
): Set<string> {
  const used = new Set(globals.match(SYMBOLS));
  for (const [symbol, { header }] of definitions) {
    const debug = withoutMetadata(header).metadata.dbg;
    if (!header.startsWith("define linkonce") || debug === undefined || isWanted(debug))
      used.add(symbol);
  }
  for (const symbol of used)
    for (const each of definitions.get(symbol)?.body.match(SYMBOLS) ?? []) used.add(each);
  return used;
}

export interface BasicBlock {
  readonly label: string;
  readonly instructions: Instruction[];
}

export class IrFunction {
  /** With its `@`. */
  readonly symbol: string;
  readonly parameters: readonly Operand[];
  readonly returnType: string;
  /** Whether other files may define it too, as they do an inline function. */
  readonly isShared: boolean;
  /** The number of its debug metadata. */
  readonly debug: number | undefined;
  readonly blocks: BasicBlock[] = [];
  readonly instructions: readonly Instruction[];
  private readonly header: string;
  private readonly definitions = new Map<string, Instruction>();
  private users: Map<string, Instruction[]> | undefined;
  /** The values that have numbers, but no longer stand in their order. They are given names. */
  private readonly unordered = new Set<string>();

  constructor(header: string, body: string) {
    const { text, metadata } = withoutMetadata(header);
    const { 0: opening, 1: symbol = "", index } = SYMBOL.exec(text) as RegExpExecArray;
    this.header = text;
    this.debug = metadata.dbg;
    this.symbol = symbol;
    this.isShared = /^define (linkonce|weak|available_externally)/.test(text);
    this.returnType = splitList(text.slice(0, index), " ").at(-1) ?? "void";
    this.parameters = splitList(text.slice(index + opening.length)).map(operandOf);
    // The first block of a function that Clang has written itself may have no label.
    if (!LABEL.test(body)) this.blocks.push({ label: "", instructions: [] });
    // An `invoke` and a `switch` go on over further lines.
    for (const line of body.split(/\n(?! {4,}[^ #]| {2}\])/)) {
      const label = LABEL.exec(line)?.[1];
      if (label) this.blocks.push({ label, instructions: [] });
      else if (line) this.blocks.at(-1)?.instructions.push(new Instruction(line));
    }
    this.instructions = this.blocks.flatMap((block) => block.instructions);
    for (const each of this.instructions) if (each.result) this.definitions.set(each.result, each);
  }

  definitionOf(value = ""): Instruction | undefined {
    return this.definitions.get(value);
  }

  usersOf(value = ""): readonly Instruction[] {
    if (!this.users) {
      this.users = new Map([...this.definitions.keys()].map((name) => [name, []]));
      for (const each of this.instructions)
        for (const name of each.locals) this.users.get(name)?.push(each);
    }
    return this.users.get(value) ?? [];
  }

  /** Takes out the instruction that gives a value, so that a pass can define the value further down. */
  undefine(value: string): void {
    (this.definitions.get(value) as Instruction).text = "";
    if (/^%\d+$/.test(value)) this.unordered.add(value);
  }

  /** The lines that run right after a call has returned. */
  afterReturn(call: Instruction): string[] {
    if (call.opcode === "call") return call.after;
    const next = this.blocks.find(({ label }) => label === call.targets[0]);
    return next?.instructions.find(({ opcode }) => opcode !== "phi")?.onArrival ?? [];
  }

  toString(): string {
    const pads = this.padsOfBlocks();
    const blocks = this.blocks.flatMap((block) => {
      const lines = block.instructions.flatMap((each) => each.lines());
      const pad = pads.get(block.label);
      // LLVM takes a call in a handler for unreachable, unless the call names that handler.
      const named = (line: string): string =>
        pad && /call \w+ @__bg_\w+\(.*\)$/.test(line)
          ? `${line} [ "funclet"(token ${pad}) ]`
          : line;
      return [block.label && `${block.label}:`, ...lines.map((line) => `  ${named(line)}`)];
    });
    const text = [`${this.header} {`, ...blocks, "}"].join("\n");
    if (this.unordered.size === 0) return text;
    return text.replace(/%(\d+)\b/g, (value, number: string) =>
      this.unordered.has(value) ? `%bg.moved.${number}` : value,
    );
  }

  /** For each block, the `catchpad` or `cleanuppad` of the handler that it belongs to, if any. */
  private padsOfBlocks(): Map<string, string | undefined> {
    const blocks = new Map(this.blocks.map((block) => [block.label, block.instructions]));
    const pads = new Map<string, string | undefined>([[this.blocks[0]?.label ?? "", undefined]]);
    const around = (pad?: string): string | undefined => this.definitionOf(pad)?.locals[0];
    for (const [label, inherited] of pads) {
      const instructions = blocks.get(label) ?? [];
      const pad = instructions.find(({ opcode }) => opcode.endsWith("pad"))?.result ?? inherited;
      pads.set(label, pad);
      const last = instructions.at(-1);
      const outer = last?.opcode === "catchret" && this.definitionOf(around(last.locals[0]));
      const next = outer ? /within (%\S+)/.exec(outer.text)?.[1] : pad;
      for (const target of last?.targets ?? []) if (!pads.has(target)) pads.set(target, next);
    }
    return pads;
  }
}
