import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { provideTypeScript } from "../../input/typescript.js";
import { prepare } from "../javascript/compile/transpile.js";
import { LIBRARY, type Files, type Program } from "../program.js";
import { readText } from "../../node/files.js";
import { packageFile } from "../../node/package-file.js";

/** Where the build writes the library, for the commands. */
export const BUILT_LIBRARY = packageFile("dist", "lib", "library.json");

/** What is in the library: the games, what they stand on, and what the course runs beside them. */
const INCLUDED =
  /^(index|(games|moldable|input)\/.*|course\/(exercises\/harness|\w+\/alternatives\/.*))\.ts$/;

/** Lets the debugger load TypeScript at the moment when a file needs it. */
export function useInstalledTypeScript(): void {
  provideTypeScript(() => createRequire(import.meta.url)("typescript"));
}

/** Boardglass's own sources, as the debugger's programs see them, read from a checkout. */
export function libraryFromSource(): Files {
  useInstalledTypeScript();
  const paths = readdirSync(packageFile("src"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => INCLUDED.test(path) && !/\/(ui|node)\//.test(path))
    .sort();
  const read = (path: string): string =>
    readFileSync(packageFile("src", path), "utf8").replaceAll("\r\n", "\n");
  return Object.fromEntries(paths.map((path) => [LIBRARY + path, read(path)]));
}

/** The same with their JavaScript, and that of some programs, which then run without TypeScript. */
export function preparedLibrary(programsOn: (library: Files) => readonly Program[]): Files {
  const library = libraryFromSource();
  const files = [library, ...programsOn(library).map(({ files }) => files)].flatMap((each) =>
    Object.entries(each),
  );
  return { ...library, ...prepare(files) };
}

/** The prepared library, as the build wrote it. An installed package has no other copy. */
export function builtLibrary(): Files {
  useInstalledTypeScript();
  return JSON.parse(readText(BUILT_LIBRARY));
}
