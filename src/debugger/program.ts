import { InputError } from "../input/input-error.js";

/** Source texts by path. A path has forward slashes, and no leading one. */
export type Files = Readonly<Record<string, string>>;

/** Some modules, and the one that is run. */
export interface Program {
  readonly files: Files;
  readonly entry: string;
  /** What follows the entry in `process.argv`. */
  readonly args?: readonly string[];
  /** Its standard input. By default a page's console, in which nothing has been typed yet. */
  readonly input?: Input;
  /** The absolute path from which the paths of its files count. */
  readonly folder?: string;
  /** The absolute path of the folder in which it runs. */
  readonly currentFolder?: string;
  /** Facts such as `process.platform` and `os.EOL`, as far as its own code names them. */
  readonly machine?: { readonly process: object; readonly os: object };
  /** The address at which a page asks for the files and variables that the program reads. */
  readonly outsideAt?: string;
  /** The `.js` and `.ts` files whose package.json makes them ES modules. */
  readonly esModules?: readonly string[];
  /** Only the tests whose full names contain this are run. */
  readonly test?: string;
  /** Whether the code of packages takes steps too. */
  readonly stepsIntoLibraries?: boolean;
  /** The files that are there only for the modules which the debugger provides. They take no steps. */
  readonly standIns?: readonly string[];
  /** Is there if the entry is a file of tests for Vitest. */
  readonly vitest?: VitestSetup;
  /** Those of the project's tsconfig.json. */
  readonly compilerOptions?: Readonly<Record<string, unknown>>;
  /** For each file, the paths that its imports mean on the disk. Others are found by their names. */
  readonly resolutions?: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** A program's standard input, as far as it has come. */
export interface Input {
  readonly text: string;
  /** Whether no more will come. A run that reads past the text of any other input waits. */
  readonly isEnded: boolean;
  /** Whether a person types it, and so sees it among the output. */
  readonly isTyped: boolean;
}

/** The input of a program that is answered in a page, before the first answer. */
export const NOTHING_TYPED: Input = { text: "", isEnded: false, isTyped: true };

/** The same program with one more line of input or, given none, with the end of its input. */
export function withInput(program: Program, line: string | undefined): Program {
  const { input = NOTHING_TYPED } = program;
  const more = line === undefined ? { isEnded: true } : { text: `${input.text}${line}\n` };
  return { ...program, input: { ...input, ...more } };
}

/** What a project's Vitest has said about running one file. */
export interface VitestSetup {
  /** The configuration as Vitest gives it to a worker. */
  readonly config: { readonly [name: string]: unknown; readonly setupFiles: readonly string[] };
  /** What it adds to `process.env`. */
  readonly env: Readonly<Record<string, string>>;
  /** The values for `inject`. */
  readonly provided: object;
  /** The text of the file's stored snapshots. */
  readonly snapshots?: string;
}

/** The folder in which a program finds Boardglass's own sources. */
export const LIBRARY = "boardglass/";

/** A fault in a program's text, which keeps it from running at all. */
export class SourceError extends InputError {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly reason: string,
  ) {
    super(`${file}:${line}: ${reason}`);
  }
}

/** The languages whose code can be shown. JavaScript is shown as TypeScript. */
export type Language = "typescript" | "java" | "cpp";

/** The language of a file. */
export function languageOf(file: string): Language {
  if (/\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|tpp|inl)$/i.test(file)) return "cpp";
  return /\.java$/i.test(file) ? "java" : "typescript";
}

/** Whether a file is the reader's own, and neither Boardglass's nor a package's. */
export function isOwn(file: string): boolean {
  return !file.startsWith(LIBRARY) && !isInPackage(file);
}

/** Whether a file belongs to an installed package. */
export function isInPackage(file: string): boolean {
  return /(^|\/)node_modules\//.test(file);
}

/** A file's path as a reader is shown it. */
export function shortName(file: string): string {
  return file.replace(/^boardglass\/games\//, "");
}

/** A line in short, such as `token.ts:60`. */
export function nameAndLine({ file, line }: { file: string; line: number }): string {
  return `${file.split("/").at(-1)}:${line}`;
}
