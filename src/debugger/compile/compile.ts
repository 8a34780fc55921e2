import type { AnyNode } from "acorn";
import { isStepped, SourceError } from "../program.js";
import type { Site } from "../site.js";
import { Edits } from "./edits.js";
import { Links, type Request } from "./links.js";
import { ParsedModule } from "./parse.js";
import { FRAME, Probes } from "./probes.js";
import { Refusals } from "./refusals.js";
import { isFunction, parentOf, walk } from "./syntax.js";

/** Functions that read a module's exports, by name. */
export type Readers = Record<string, () => unknown>;

/** A module that can be evaluated any number of times. */
export interface CompiledModule {
  readonly file: string;
  readonly requests: readonly Request[];
  /** Yields the readers of the exports. Going on from there evaluates the module. */
  start(probe: unknown, imports: object, meta: object, world: object): Iterator<Readers>;
}

/** How a module is compiled. */
export interface CompileOptions {
  /** The sites of the program so far. The module adds its own. */
  readonly sites: Site[];
  /** Whether the code reports each object that it makes or uses. It has the same steps either way. */
  readonly tracksObjects: boolean;
}

/** Instruments one module. Throws a {@link SourceError} if it cannot be run. */
export function compile(file: string, text: string, options: CompileOptions): CompiledModule {
  const module = new ParsedModule(file, text);
  const edits = new Edits(module.code);
  const links = new Links(module, edits);
  const refusals = new Refusals(module, edits);
  const probes = isStepped(file) ? new Probes(module, edits, options.sites) : undefined;
  let unprobedUntil = 0;

  walk(module.tree, (node) => {
    const isUnprobed = isFunction(node)
      ? node.async
      : node.type.endsWith("Statement") && module.isGenerated(node);
    if (isUnprobed) unprobedUntil = Math.max(unprobedUntil, node.end);
    if (node.start >= unprobedUntil) probes?.visit(node);
    if (probes && options.tracksObjects) trackObjects(node, edits);
    return (probes && refusals.visit(node)) ?? links.visit(node);
  });

  // Functions are declared before any module is evaluated, as circular imports need.
  const linking = `yield${links.readers};`;
  const body = probes
    ? `let $bgResult;try{${linking}$bg.enter();${edits}\n;${probes.ending()}${FRAME.closing}`
    : `{${linking}${edits}\n}`;
  const parameters = "$bg,$bgImports,$bgMeta,{Math,Date,performance,console}";
  // With its lines kept and its file named, an error's own stack trace is true as well.
  const code = `"use strict";(function*(${parameters}){${body}})\n//# sourceURL=${encodeURI(file)}`;
  try {
    const start = globalThis.eval(code);
    return { file, requests: links.requests, start: (...values) => start(...values) };
  } catch (error) {
    throw new SourceError(file, 1, `this file cannot be compiled: ${(error as Error).message}`);
  }
}

function trackObjects(node: AnyNode, edits: Edits): void {
  const parent = parentOf(node);
  const isUsed = parent?.type === "MemberExpression" && parent.object === node;
  const isMade = /^(New|Object|Array)Expression$/.test(node.type);
  if (isMade || (isUsed && node.type !== "Super" && !mayCutChainShort(node))) {
    edits.wrap(node, "($bg.touch((", ")))");
  }
}

/** In `a?.b.c`, nothing can be put around `a?.b` without changing what the whole means. */
function mayCutChainShort(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || mayCutChainShort(node.object);
  return node.type === "CallExpression" && (node.optional || mayCutChainShort(node.callee));
}
