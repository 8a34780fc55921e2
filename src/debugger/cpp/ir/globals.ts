// Puts a gap behind each of the program's globals, and lists what a recording needs the address of.
import type { DebugInfoReader } from "../debug-info/read.js";
import type { Global } from "../description.js";
import { GAP } from "../memory/regions.js";
import { NAME, splitList } from "./instruction.js";
import type { IrModule } from "./module.js";

const DEFINITION = new RegExp(`^(@${NAME}) = ((?:[\\w()]+ )*?(?:global|constant)) (.*)`);
const ALIAS = new RegExp(`^(@${NAME}) = [\\w ]* alias .*, ptr (@${NAME})$`);

/** Its symbol has the `@`. */
export type UnplacedGlobal = Omit<Global, "address">;

export function separateGlobals(
  { lines, layout }: IrModule,
  debug: DebugInfoReader,
): UnplacedGlobal[] {
  return lines.flatMap((line, index) => {
    const [, symbol, linkage = "", rest = ""] = DEFINITION.exec(line) ?? [];
    if (!symbol || /extern|appending/.test(linkage)) return [];
    const [content = "", ...options] = splitList(rest);
    const [type = ""] = splitList(content, " ");
    const node = /^!dbg !(\d+)/.exec(options.find((each) => each.startsWith("!dbg")) ?? "")?.[1];
    const variable = node === undefined ? undefined : debug.variable(Number(node));
    if (variable !== undefined) {
      const gap = `[${GAP} x i8]`;
      const value = content.endsWith(" zeroinitializer")
        ? "zeroinitializer"
        : `{ ${content}, ${gap} zeroinitializer }`;
      lines[index] = [`${symbol} = ${linkage} { ${type}, ${gap} } ${value}`, ...options].join(", ");
    } else if (!/^@(_ZTV|\.str)/.test(symbol)) return [];
    return { symbol, size: layout.sizeOf(type), variable };
  });
}

/** The other names of some functions, such as that of the constructor for a whole object. */
export function aliasesOf({ lines }: IrModule, symbols: ReadonlySet<string>): string[] {
  return lines.flatMap((line) => {
    const [, alias = "", symbol = ""] = ALIAS.exec(line) ?? [];
    return symbols.has(symbol) ? alias : [];
  });
}
