// From one source to an object file with probes.
import { InputError } from "../../../input/input-error.js";
import { instrument, type UnitFacts } from "../ir/instrument.js";
import { emitIr, runTool, type Files, type Result } from "./clang.js";
import { includedFile, includesOf, isC, withIncluded, type CppProject } from "./project.js";
import type { Toolchain } from "./toolchain.js";

export interface Mode {
  readonly standard: "gnu++17" | "gnu++20";
  /** Whether to compile the inline functions that nothing calls, so that a watch or a label can. */
  readonly keepsUnused: boolean;
}

export interface CompiledUnit {
  readonly object: Uint8Array;
  readonly facts: UnitFacts;
  /** The symbol of its list of addresses. */
  readonly listName: string;
}

/** Where Clang finds the program's files. */
const HOME = "project/";

const FLAGS = [
  ...["-O0", "-g", "-fstandalone-debug", "-fno-discard-value-names", "-w", "-ferror-limit=0"],
  // It makes Clang mark where each variable's life begins and ends.
  ...["-Xclang", "-fsanitize-address-use-after-scope"],
  ...[
    "-isystem",
    "/runtime/include",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-D_WASI_EMULATED_SIGNAL",
    "-D_WASI_EMULATED_GETPID",
  ],
];

/** Of what g++ accepts with a warning, Clang refuses some. */
const C_FLAGS = [
  "-std=gnu17",
  "-Wno-implicit-function-declaration",
  "-Wno-implicit-int",
  "-Wno-int-conversion",
  "-Wno-incompatible-pointer-types",
  "-Wno-return-mismatch",
];
const CPP_FLAGS = [
  ...[
    "-fwasm-exceptions",
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
  ],
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  ...["RANDOM_SHUFFLE", "AUTO_PTR", "BINDERS", "UNARY_BINARY_FUNCTION"].map(
    (name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`,
  ),
];

/** Every file gets these, as other compilers' headers bring them along. So most programs share one precompiled header. */
// prettier-ignore
const COMMON_HEADERS = [
  "algorithm", "cctype", "climits", "cmath", "cstdint", "cstdio", "cstdlib", "cstring", "ctime", "exception",
  "fstream", "iomanip", "iostream", "iterator", "limits", "memory", "sstream", "stdexcept", "string", "typeinfo", "utility", "vector",
];
const PRECOMPILED =
  /^(bits\/stdc\+\+\.h|array|bitset|chrono|deque|filesystem|format|functional|list|map|numeric|optional|queue|random|ranges|regex|set|stack|thread|tuple|unordered_map|unordered_set|variant)$/;

/** The way through the library's headers to an error, with its excerpts. */
const LIBRARY_NOTES =
  /^(In file included from \/(prelude|usr|runtime).*|\/usr\/.*: note: .*(\n +\d* \|.*)*)\n/gm;
const MAX_ERRORS = 5;
const AMBIGUOUS = /^project\/(.+):(\d+):(\d+): error: reference to '(\w+)' is ambiguous$/gm;

export class Compiler {
  private readonly prelude: string;
  private header: Promise<Uint8Array> | undefined;

  constructor(
    private readonly project: CppProject,
    private readonly mode: Mode,
    private readonly toolchain: Toolchain,
  ) {
    const { files, units } = project;
    const named = withIncluded(files, units).flatMap((path) =>
      includesOf(files[path] ?? "").map(({ name }) => name),
    );
    const headers = new Set([
      ...COMMON_HEADERS,
      ...named.filter((name) => PRECOMPILED.test(name)).sort(),
    ]);
    this.prelude = [...headers].map((name) => `#include <${name}>\n`).join("");
  }

  async compile(path: string): Promise<CompiledUnit> {
    const { toolchain, project } = this;
    const sources = Object.fromEntries(
      withIncluded(project.files, [path]).map((each) => [each, this.prepared(each)]),
    );
    const listName = `__bg_list_${[...new TextEncoder().encode(path)].map((byte) => byte.toString(16)).join("")}`;
    const inputs = [
      toolchain.versionOfProbes,
      path,
      ...this.cppFlags,
      ...this.ownFlags,
      ...C_FLAGS,
      this.prelude,
      JSON.stringify(sources),
    ];
    const [object = new Uint8Array(), facts] = await toolchain.cached("unit", inputs, async () => {
      toolchain.report(`Compiling ${path}`);
      const text = await this.irOf(path, sources);
      const lines = new Map(
        Object.entries(sources).map(([file, source]) => [file, source.split("\n")]),
      );
      const { ir, facts } = instrument(
        text,
        { ownFile, linesOf: (file) => lines.get(file) ?? [] },
        listName,
      );
      const words = ["-c", "-w", "-fwasm-exceptions", "-mllvm", "-wasm-enable-eh", "unit.ll"];
      return [
        outputOf(await runTool("clang", words, { "unit.ll": ir })),
        new TextEncoder().encode(JSON.stringify(facts)),
      ];
    });
    return { object, facts: JSON.parse(new TextDecoder().decode(facts)) as UnitFacts, listName };
  }

  /** A file whose `#include`s say exactly what they mean. Its lines stay where they are. */
  private prepared(path: string): string {
    const { files } = this.project;
    const lines = (files[path] ?? "").split("\n");
    for (const { name, line } of includesOf(files[path] ?? "")) {
      const own = includedFile(files, path, name);
      const header = name.toLowerCase().replaceAll("\\", "/");
      if (own) lines[line - 1] = `#include "/${HOME}${own}"`;
      else if (Object.hasOwn(this.toolchain.runtime, `runtime/include/${header}`))
        lines[line - 1] = `#include <${header}>`;
    }
    // Visual Studio lets `main` be void.
    return lines.join("\n").replace(/^(\s*)void(\s+main\s*\()/m, "$1int $2");
  }

  private async irOf(path: string, sources: Record<string, string>): Promise<string> {
    const flags = isC(path) ? [...FLAGS, ...C_FLAGS] : [...this.cppFlags, ...this.ownFlags];
    const others = isC(path)
      ? this.toolchain.runtime
      : { ...this.preludeFiles, "prelude.pch": await (this.header ??= this.precompile()) };
    for (;;) {
      const own = Object.entries(sources).map(([file, text]) => [HOME + file, text]);
      const words = [...flags, "-x", isC(path) ? "c" : "c++", HOME + path];
      const result = await emitIr(words, { ...others, ...Object.fromEntries(own) });
      if ("output" in result) return result.output;
      const errors = result.errors.replaceAll(`/${HOME}`, HOME);
      if (!preferGlobals(errors, sources))
        throw new CompileError(firstOf(errors.replace(LIBRARY_NOTES, "").replaceAll(HOME, "")));
    }
  }

  private get ownFlags(): string[] {
    return ["-include-pch", "prelude.pch", ...(this.mode.keepsUnused ? ["-femit-all-decls"] : [])];
  }

  private get cppFlags(): string[] {
    return [...FLAGS, ...CPP_FLAGS, `-std=${this.mode.standard}`];
  }

  private get preludeFiles(): Files {
    return { ...this.toolchain.runtime, "prelude.h": this.prelude };
  }

  private async precompile(): Promise<Uint8Array> {
    const { toolchain } = this;
    const [header = new Uint8Array()] = await toolchain.cached(
      "header",
      [...this.cppFlags, this.prelude],
      async () => {
        toolchain.report("Preparing the standard library, which is needed only once");
        const words = [
          ...this.cppFlags,
          "-fpch-instantiate-templates",
          "-Xclang",
          "-fno-pch-timestamp",
          "-x",
          "c++-header",
          "prelude.h",
        ];
        return [outputOf(await runTool("clang", words, this.preludeFiles))];
      },
    );
    return header;
  }
}

/** The compiler's own words on the program. */
export class CompileError extends InputError {}

/** For a step that no program should be able to make fail. */
export function outputOf(result: Result): Uint8Array<ArrayBuffer> {
  if ("errors" in result) throw new Error(result.errors);
  return result.output;
}

function ownFile(path: string): string | undefined {
  return new RegExp(`^/?${HOME}(.*)`).exec(path)?.[1];
}

/**
 * This library declares more in each header than g++'s does. So after `using namespace std`, a global
 * such as `count` may clash here and not there. This writes `::count`, and tells whether it found any.
 */
function preferGlobals(errors: string, sources: Record<string, string>): boolean {
  const clashes = [...errors.matchAll(AMBIGUOUS)].filter(
    ({ 4: name }) =>
      errors.includes(`name lookup is 'std::${name}'`) &&
      errors.includes(`name lookup is '${name}'`),
  );
  const places = new Map(
    clashes.map(({ 1: file = "", 2: line, 3: column, 4: name = "" }) => [
      `${file}:${line}:${column}`,
      { file, line: Number(line), column: Number(column), name },
    ]),
  );
  let isChanged = false;
  for (const { file, line, column, name } of [...places.values()].sort(
    (a, b) => b.column - a.column,
  )) {
    const lines = sources[file]?.split("\n") ?? [];
    const bytes = new TextEncoder().encode(lines[line - 1]);
    const [before = "", after = ""] = [
      bytes.subarray(0, column - 1),
      bytes.subarray(column - 1),
    ].map((part) => new TextDecoder().decode(part));
    if (!after.startsWith(name) || before.endsWith("::")) continue;
    lines[line - 1] = `${before} ::${after}`;
    sources[file] = lines.join("\n");
    isChanged = true;
  }
  return isChanged;
}

/** Later errors mostly follow from the first few. */
function firstOf(errors: string): string {
  const starts = [...errors.matchAll(/^.*: (fatal )?error: /gm)];
  const cut = starts[MAX_ERRORS]?.index;
  return cut === undefined
    ? errors.trimEnd()
    : `${errors.slice(0, cut)}… and ${starts.length - MAX_ERRORS} more.`;
}
