// A program's files as JavaScript: as they are, as the build has prepared them, or compiled.
import { CodeError, runTypeScript, type Transpiled } from "../../../input/typescript.js";
import { LIBRARY, SourceError, type Files, type Program } from "../../program.js";
import { withDeclaredEnums } from "./enums.js";

/** The options that change what a program does. */
const HEEDED = [
  ...["useDefineForClassFields", "experimentalDecorators", "emitDecoratorMetadata"],
  ...["verbatimModuleSyntax", "jsx", "jsxFactory", "jsxFragmentFactory", "jsxImportSource"],
];

/** The options for one of a program's files. Boardglass's own do not depend on a reader's project. */
export function optionsFor(file: string, { compilerOptions }: Program): Record<string, unknown> {
  if (!compilerOptions || file.startsWith(LIBRARY)) return {};
  const given = Object.entries(compilerOptions).filter(([name]) => HEEDED.includes(name));
  // All else that an older target brings is meant to behave the same.
  const isOld = /^es([356]|201\d|202[01])$/i.test(String(compilerOptions.target));
  return { ...(isOld && { useDefineForClassFields: false }), ...Object.fromEntries(given) };
}

/** One of a program's files as JavaScript. Throws a {@link SourceError} if it does not parse. */
export function transpile(file: string, program: Program): Transpiled {
  const text = program.files[file] ?? "";
  if (file.endsWith(".json")) {
    return { code: `module.exports = JSON.parse(${JSON.stringify(text)});` };
  }
  if (!needsCompiler(file)) return { code: text.replace(/^#!.*/, "") };
  const options = optionsFor(file, program);
  const source = program.vitest ? text : withDeclaredEnums(text);
  const prepared = program.files[preparedPathOf(source, options)];
  return prepared ? JSON.parse(prepared) : runCompiler(file, source, options);
}

/** Further files for a program, which spare it the compiler for as long as these stay the same. */
export function prepare(files: Iterable<readonly [path: string, text: string]>): Files {
  const prepared: Record<string, string> = {};
  for (const [file, text] of files) {
    prepared[preparedPathOf(text, {})] ??= JSON.stringify(runCompiler(file, text, {}));
  }
  return prepared;
}

function needsCompiler(file: string): boolean {
  return /\.([mc]?ts|[jt]sx)$/i.test(file);
}

function runCompiler(file: string, text: string, options: object): Transpiled {
  try {
    return runTypeScript(text, options, /x$/i.test(file));
  } catch (error) {
    if (!(error instanceof CodeError)) throw error;
    throw new SourceError(file, error.line, `syntax error: ${error.reason}`);
  }
}

/** Named after the text, by its length and two FNV-style hashes, so that it cannot go stale. */
function preparedPathOf(text: string, options: object): string {
  const all = JSON.stringify(options) + text;
  let [one, other] = [0x811c9dc5, 0x2545f491];
  for (let index = 0; index < all.length; index++) {
    one = Math.imul(one ^ all.charCodeAt(index), 0x01000193);
    other = Math.imul(other ^ all.charCodeAt(index), 0x5bd1e995) ^ (other >>> 15);
  }
  return `${LIBRARY}.prepared/${all.length}.${one >>> 0}.${other >>> 0}`;
}
