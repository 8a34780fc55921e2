import type { AnyNode } from "acorn";
import { SourceError, type Program } from "../../program.js";
import type { Site } from "../../site.js";
import { isStepped } from "../modules.js";
import { AsyncRewriter } from "./async.js";
import { callAt } from "./calls.js";
import { Edits } from "./edits.js";
import { completeEnumMember } from "./enums.js";
import { Links, type ModuleRequest } from "./links.js";
import { formatOf, type ModuleFormat } from "./module-format.js";
import { ParsedModule } from "./parse.js";
import { FRAME, Probes } from "./probes.js";
import { isInList, walk } from "./syntax.js";
import { trackObjects } from "./tracking.js";
import { optionsFor } from "./transpile.js";

/** Functions that read a module's exports, by name. */
export type ExportGetters = Record<string, () => unknown>;

/** A module that can be evaluated any number of times. */
export interface CompiledModule {
  readonly file: string;
  readonly requests: readonly ModuleRequest[];
  readonly sites: readonly Site[];
  readonly format: ModuleFormat;
  readonly isCommonJs: boolean;
  readonly awaitsAtTop: boolean;
  /** The written line for a line of the code that runs. */
  lineFor(line: number): number;
  /** The text of the call at an offset of the code that runs. */
  callAt(offset: number): string;
  /** Yields the getters of the exports. Going on from there evaluates the module. */
  start(this: unknown, environment: ModuleEnvironment): Generator;
}

/** What a module's code is given for one run. */
export interface ModuleEnvironment {
  readonly probe: unknown;
  readonly coroutines: unknown;
  /** How many of the program's sites come before this module's. */
  readonly sitesBefore: number;
  readonly imports: object;
  readonly meta: object;
  readonly module: object | undefined;
  readonly exports: unknown;
  require(specifier: string): unknown;
  importLater(specifier: string): unknown;
}

const PARAMETERS =
  "probe:$bg,coroutines:$bgAsync,sitesBefore:$bgBefore,imports:$bgImports,meta:$bgMeta,importLater:$bgImport";

const OF_MODULE = "module,meta:{filename:__filename,dirname:__dirname}";

/** The latest text of each file, so that programs which share it compile it once. */
const latest = new Map<string, { text?: string; module: CompiledModule }>();

/**
 * Instruments one of a program's files. Throws a {@link SourceError} if it cannot be run.
 * @param tracksObjects Whether the code also reports each object that it makes or uses.
 */
export function compile(file: string, program: Program, tracksObjects = false): CompiledModule {
  const hasSteps = isStepped(file, program);
  const tracks = hasSteps && tracksObjects;
  const key = JSON.stringify([
    file,
    hasSteps,
    tracks,
    optionsFor(file, program),
    formatOf(file, program),
  ]);
  const [text, known] = [program.files[file], latest.get(key)];
  if (known && known.text === text) return known.module;
  const module = instrument(new ParsedModule(file, program), hasSteps, tracks);
  latest.set(key, { text, module });
  return module;
}

function instrument(
  module: ParsedModule,
  hasSteps: boolean,
  tracksObjects: boolean,
): CompiledModule {
  const { file, format, isCommonJs, positions } = module;
  const edits = new Edits(module.code);
  const links = new Links(module, edits);
  const asyncRewriter = new AsyncRewriter(module, edits);
  const probes = hasSteps ? new Probes(module, edits) : undefined;
  let unprobedUntil = probes ? 0 : Infinity;

  walk(module.tree, (node) => {
    const isStatement = /(Statement|Declaration)$/.test(node.type);
    if (isStatement && node.start >= unprobedUntil && module.isGenerated(node))
      unprobedUntil = node.end;
    const isProbed = node.start >= unprobedUntil;
    // What is added may begin with a parenthesis, which would go on from a line without a semicolon.
    if (!isProbed && isLoneExpression(node)) edits.insert(node.start, ";");
    if (!isProbed) completeEnumMember(node, module, edits);
    asyncRewriter.visitOutside(node, isProbed);
    if (isProbed) probes?.visit(node);
    if (isProbed && tracksObjects) trackObjects(node, edits);
    asyncRewriter.visitInside(node, isProbed);
    return links.visit(node);
  });

  // Functions are declared before any module is evaluated, as circular imports need.
  const linking = `yield${links.getters};`;
  const body = probes
    ? `let $bgResult;try{${probes.beginning()}${linking}$bg.enter();${edits}\n;${probes.ending()}${FRAME.closing}`
    : `${linking}${edits}\n`;
  const parameters = [
    PARAMETERS,
    ...(isCommonJs || format.hasRequire ? ["require"] : []),
    ...(isCommonJs || format.hasModule ? [OF_MODULE] : []),
    ...(isCommonJs ? ["exports"] : []),
  ];
  const strictness = module.isSloppy ? "" : '"use strict";';
  const code = `${strictness}(function({${parameters}}){return function*(){${body}}.call(this)})`;
  try {
    return {
      file,
      requests: links.requests,
      sites: probes?.sites ?? [],
      format,
      isCommonJs,
      awaitsAtTop: asyncRewriter.awaitsAtTop,
      lineFor: (line) => positions.lineFor(line),
      callAt: (offset) => callAt(offset - code.indexOf(String(edits)), module, edits),
      start: globalThis.eval(`${code}\n//# sourceURL=${encodeURI(file)}`),
    };
  } catch (error) {
    throw new SourceError(file, 1, `this file cannot be compiled: ${(error as Error).message}`);
  }
}

function isLoneExpression(node: AnyNode): boolean {
  return node.type === "ExpressionStatement" && !node.directive && isInList(node);
}
