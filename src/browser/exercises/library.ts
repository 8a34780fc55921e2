import { FileAttachment } from "observablehq:stdlib";
import { HARNESS } from "../../course/exercises/programs.js";
import type { Files } from "../../debugger/program.js";

let library: Promise<Files> | undefined;

/** The sources that answers and examples can import. After a failure, they are fetched again. */
export function exerciseLibrary(): Promise<Files> {
  library ??= Promise.all([
    FileAttachment("../../notebook/library.json").json(),
    FileAttachment("../../course/exercises/harness.ts").text(),
  ]).then(([files, harness]) => ({ ...(files as Files), [HARNESS]: harness }));
  library.catch(() => (library = undefined));
  return library;
}
