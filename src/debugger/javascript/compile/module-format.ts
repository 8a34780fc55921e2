// The same file is run by other rules under Node, after tsc and under Vitest.
import { isOwn, type Program } from "../../program.js";

/** The rules by which one file is loaded outside the debugger. */
export interface ModuleFormat {
  /** Whether Node would first try it as CommonJS. */
  readonly mayBeScript: boolean;
  /** Whether it has `require`, though it has an `import` or an `export`. */
  readonly hasRequire: boolean;
  /** The same for `module`, `__dirname` and `__filename`. */
  readonly hasModule: boolean;
  /** Whether its imports become properties, which are `undefined` until their module sets them. */
  readonly importsProperties: boolean;
  /** Whether tsc turns each import into a `require` in its place. */
  readonly becomesCommonJs: boolean;
}

/** The format of one of a program's files. */
export function formatOf(file: string, program: Program): ModuleFormat {
  const isDeclaredModule = /\.m[jt]s$/i.test(file) || program.esModules?.includes(file) === true;
  const isJavaScript = /\.[mc]?js$/i.test(file);
  const isUnderVitest = isOwn(file) && program.vitest !== undefined;
  const mayBecomeCommonJs = isOwn(file) && !isJavaScript && !isDeclaredModule;
  const becomesCommonJs =
    mayBecomeCommonJs &&
    !isUnderVitest &&
    /^(commonjs|node)/i.test(String(program.compilerOptions?.module));
  return {
    mayBeScript: isJavaScript && !isDeclaredModule,
    // Packages are written for bundlers too, which know `require` in any file.
    hasRequire: !isOwn(file) || !isJavaScript || isUnderVitest,
    hasModule: mayBecomeCommonJs || isUnderVitest,
    importsProperties: becomesCommonJs || isUnderVitest,
    becomesCommonJs,
  };
}
