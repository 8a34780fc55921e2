// Puts the probes into one file of IR.
import { DebugInfoReader } from "../debug-info/read.js";
import type { DebugInfo, FunctionInfo } from "../debug-info/table.js";
import type { ProbedFunction } from "../description.js";
import { addChecks, replaceMissingReturns } from "./checks.js";
import { FrameLayout } from "./frame.js";
import { aliasesOf, separateGlobals, type UnplacedGlobal } from "./globals.js";
import { addLibraryProbes, keepCopiesWhole } from "./library.js";
import { markLifetimes } from "./lifetimes.js";
import { IrModule, type IrFunction } from "./module.js";
import { OwnFunction, type Unit } from "./own-function.js";
import { DECLARATIONS } from "./probes.js";
import { addSteps } from "./steps.js";
import { followUnsetValues } from "./unset-values.js";

/** What is known of a compiled file. Its numbers refer to its own debug table. It survives JSON. */
export interface UnitFacts {
  readonly debugInfo: DebugInfo;
  readonly functions: readonly UnplacedFunction[];
  readonly globals: readonly UnplacedGlobal[];
  /** The symbols, with their `@`, whose addresses the file lists. */
  readonly listed: readonly string[];
}

export interface UnplacedFunction extends Omit<ProbedFunction, "pointer"> {
  readonly symbol: string;
  readonly isShared: boolean;
}

/** The program's own files. */
export interface Sources {
  /** The program's name for a path that Clang was given, unless that is the library's. */
  ownFile(path: string): string | undefined;
  linesOf(file: string): readonly string[];
}

/** The IR with probes, and with a list of addresses by the given name. */
export function instrument(
  text: string,
  sources: Sources,
  listName: string,
): { ir: string; facts: UnitFacts } {
  const debug = new DebugInfoReader(text, (path) => sources.ownFile(path));
  const module = new IrModule(text, (node) => debug.function(node) !== undefined);
  const globals = separateGlobals(module, debug);
  const numberOf = (ir: IrFunction): number | undefined =>
    ir.debug === undefined ? undefined : debug.function(ir.debug);
  const symbols = module.functions.flatMap((ir) => (numberOf(ir) === undefined ? [] : ir.symbol));
  const unit: Unit = {
    debug,
    layout: module.layout,
    globalNames: new Map(
      globals.map(({ symbol, variable }) => [
        symbol,
        debug.table.variables[variable ?? -1]?.name ?? "",
      ]),
    ),
    ownSymbols: new Set(symbols),
    lineAt: ({ file, line }) => sources.linesOf(file)[line - 1] ?? "",
  };
  const functions: UnplacedFunction[] = [];
  for (const ir of module.functions) {
    const number = numberOf(ir);
    if (number !== undefined) {
      const own = new OwnFunction(ir, debug.table.functions[number] as FunctionInfo, unit);
      functions.push({
        function: number,
        symbol: ir.symbol,
        isShared: ir.isShared,
        ...addProbes(own),
      });
    } else addLibraryProbes(ir, module.layout);
  }
  const listed = [
    ...symbols,
    ...aliasesOf(module, unit.ownSymbols),
    ...globals.map(({ symbol }) => symbol),
  ];
  const addresses = [...listed, "null"].map((symbol) => `ptr ${symbol}`);
  module.lines.push(
    `@${listName} = constant [${addresses.length} x ptr] [${addresses.join(", ")}]`,
    ...DECLARATIONS,
  );
  return { ir: module.toString(), facts: { debugInfo: debug.table, functions, globals, listed } };
}

/** The order counts: what the passes put before an instruction runs in this order too. */
function addProbes(own: OwnFunction): Omit<ProbedFunction, "pointer" | "function"> {
  const frame = new FrameLayout(own);
  const sites = addSteps(own, frame);
  markLifetimes(own, frame);
  followUnsetValues(own, frame);
  const news = addChecks(own);
  replaceMissingReturns(own);
  keepCopiesWhole(own.ir);
  return {
    frameSize: frame.size,
    slots: frame.slots,
    takesAddresses: frame.takesAddresses,
    result: frame.result,
    sites,
    news,
    names: own.names,
  };
}
