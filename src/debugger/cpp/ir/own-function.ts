import type { DebugInfoReader, Location } from "../debug-info/read.js";
import type { FunctionInfo } from "../debug-info/table.js";
import { operandOf, type Instruction } from "./instruction.js";
import type { Layout } from "./layout.js";
import type { IrFunction } from "./module.js";

/** What the passes know of the file that is being compiled. */
export interface Unit {
  readonly layout: Layout;
  readonly debug: DebugInfoReader;
  /** The names of the program's globals, by their symbols. */
  readonly globalNames: ReadonlyMap<string, string>;
  /** Those of the program's functions that this file defines. */
  readonly ownSymbols: ReadonlySet<string>;
  lineAt(location: Location): string;
}

export interface Declaration {
  readonly address: string;
  readonly variable: number;
  readonly isIndirect: boolean;
  /** Where it lies in the object at that address, of which `auto [row, column]` names the parts. */
  readonly offset: number;
}

const DECLARE =
  /\(ptr (%.+?), !(\d+), !DIExpression\((DW_OP_deref)?(?:(?:, )?DW_OP_plus_uconst, (\d+))?\)/;

/** The members of the library that lead from a container or a smart pointer to what it holds. */
const LIBRARY_ACCESS = /^@_ZNK?St.*?(ix|2at|pt|de)B\d/;

/** A function of the program's own, with what the passes share while they put probes into it. */
export class OwnFunction {
  /** The expressions that its probes name, such as `card.ports`. The first is empty. */
  readonly names = [""];
  readonly declarations = new Map<Instruction, Declaration>();
  /** The variables of the debug table, by their addresses. */
  readonly variables = new Map<string, number>();
  /** Those of the addresses at which there is only the variable's address. */
  readonly indirect = new Set<string>();
  private values = 0;

  constructor(
    readonly ir: IrFunction,
    readonly info: FunctionInfo,
    readonly unit: Unit,
  ) {
    for (const each of ir.instructions) {
      const declared = this.declaredBy(each);
      if (declared) this.declarations.set(each, declared);
    }
    const all = [...this.declarations.values()];
    const divided = new Set(all.flatMap(({ address, offset }) => (offset > 0 ? address : [])));
    for (const { address, variable, isIndirect } of all) {
      if (divided.has(address)) continue;
      this.variables.set(address, variable);
      if (!isIndirect) continue;
      this.indirect.add(address);
      this.variables.set(operandOf(this.firstStoreTo(address)?.parts[0]).value, variable);
    }
  }

  firstStoreTo(address: string | undefined): Instruction | undefined {
    return this.ir
      .usersOf(address)
      .find((user) => user.opcode === "store" && user.address === address);
  }

  locationOf({ metadata }: Instruction): Location | undefined {
    const location =
      metadata.dbg === undefined ? undefined : this.unit.debug.location(metadata.dbg);
    return location?.line ? location : undefined;
  }

  /** Adds an operation to some lines, and gives the name of its value. */
  compute(lines: string[], operation: string): string {
    const value = `%bg.${this.values++}`;
    lines.push(`${value} = ${operation}`);
    return value;
  }

  /** The number in `names` of what an address or a loaded value stands for in the source. */
  nameOf(value: string): number {
    return this.numberOf(this.expressionOf(value) ?? "");
  }

  /** The same for what an instruction reads. The IR does not tell `*pointer` from a reference, but the line does. */
  nameOfContent(address: string, reader: Instruction): number {
    const name = this.expressionOf(address) ?? "";
    const isFollowed = /^(load|call|invoke)$/.test(this.ir.definitionOf(address)?.opcode ?? "");
    const hasStar = name !== "" && this.lineOf(reader).includes(`*${name}`);
    return this.numberOf(isFollowed && hasStar ? `*${name}` : name);
  }

  /** The text of the source's line. */
  lineOf(instruction: Instruction): string {
    const location = this.locationOf(instruction);
    return location ? this.unit.lineAt(location) : "";
  }

  private declaredBy({ opcode, text }: Instruction): Declaration | undefined {
    const [, address, node, deref, offset = 0] =
      (opcode === "#dbg_declare" && DECLARE.exec(text)) || [];
    const variable = address ? this.unit.debug.variable(Number(node)) : undefined;
    return address && variable !== undefined
      ? { address, variable, isIndirect: !!deref, offset: Number(offset) }
      : undefined;
  }

  private numberOf(name: string): number {
    const known = this.names.indexOf(name);
    return known < 0 ? this.names.push(name) - 1 : known;
  }

  private expressionOf(value = ""): string | undefined {
    const variable = this.unit.debug.table.variables[this.variables.get(value) ?? -1];
    if (variable)
      return variable.isArtificial && variable.name !== "this" ? undefined : variable.name;
    if (value === "%retval") return `${this.info.name}()`;
    const definition = this.ir.definitionOf(value);
    if (!definition) return this.unit.globalNames.get(value);
    const { opcode, call, parts } = definition;
    if (opcode === "load") return this.expressionOf(definition.address);
    if (/^([sz]ext|fpext)$/.test(opcode)) return this.expressionOf(definition.locals[0]);
    if (opcode === "getelementptr") return this.partOf(definition, operandOf(parts[1]).value);
    const access = call && LIBRARY_ACCESS.exec(call.callee)?.[1];
    const whole = access && this.expressionOf(call.arguments[0]?.value);
    return whole && (access === "pt" || access === "de" ? whole : `${whole}[…]`);
  }

  /** Clang names a member's address after the member, and adds a number if the name is taken. */
  private partOf(instruction: Instruction, base: string): string | undefined {
    const whole = this.expressionOf(base);
    let name = instruction.result?.slice(1) ?? "";
    if (name.startsWith("arrayidx")) return whole && `${whole}[…]`;
    const line = this.lineOf(instruction);
    const words = new Set(line.match(/\w+/g));
    while (!words.has(name) && /\d$/.test(name)) name = name.slice(0, -1);
    // What a lambda has captured is a member of `this` that has no name.
    if (!words.has(name))
      return name === "arraydecay" || (!name && whole !== "this") ? whole : undefined;
    if (!whole || whole === "this") return name;
    return whole + (new RegExp(`->\\s*${name}\\b`).test(line) ? "->" : ".") + name;
  }
}
