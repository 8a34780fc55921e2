// From one source to an object file with probes.
import { InputError } from "../../../input/input-error.js";
import { instrument, type UnitFacts } from "../ir/instrument.js";
import { adapted, HOME, preferGlobals, usesVisualStudio } from "./adapt.js";
import { emitIr, runTool, type Files, type Result } from "./clang.js";
import { includesOf, isC, withIncluded, type CppProject } from "./project.js";
import type { Toolchain } from "./toolchain.js";
import { keepersOfUnused } from "./units.js";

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
    "-D__int64=long long",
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
  // Otherwise `find` and `mismatch` read several items at once, also past the one that they look for.
  "-D__OPTIMIZE_SIZE__",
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

export class Compiler {
  private readonly prelude: string;
  private readonly keepers: ReadonlySet<string>;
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
    this.keepers = mode.keepsUnused ? keepersOfUnused(project) : new Set();
  }

  async compile(path: string): Promise<CompiledUnit> {
    const { toolchain, project } = this;
    const sources = Object.fromEntries(
      withIncluded(project.files, [path]).map((each) => [
        each,
        adapted(project.files, each, toolchain.runtime),
      ]),
    );
    const listName = `__bg_list_${[...new TextEncoder().encode(path)].map((byte) => byte.toString(16)).join("")}`;
    const inputs = [
      toolchain.versionOfProbes,
      path,
      ...this.cppFlags,
      ...this.ownFlags(path),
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

  private async irOf(path: string, sources: Record<string, string>): Promise<string> {
    const flags = isC(path) ? [...FLAGS, ...C_FLAGS] : [...this.cppFlags, ...this.ownFlags(path)];
    const others = isC(path)
      ? this.toolchain.runtime
      : { ...this.preludeFiles, "prelude.pch": await (this.header ??= this.precompile()) };
    const extras = usesVisualStudio(sources)
      ? ["-include", "/runtime/include/visual-studio.h"]
      : [];
    for (;;) {
      const own = Object.entries(sources).map(([file, text]) => [HOME + file, text]);
      const words = [...flags, ...extras, "-x", isC(path) ? "c" : "c++", HOME + path];
      const result = await emitIr(words, { ...others, ...Object.fromEntries(own) });
      if ("output" in result) return result.output;
      const errors = result.errors.replaceAll(`/${HOME}`, HOME);
      if (!preferGlobals(errors, sources))
        throw new CompileError(
          path,
          firstOf(errors.replace(LIBRARY_NOTES, "").replaceAll(HOME, "")),
        );
    }
  }

  private ownFlags(path: string): string[] {
    return ["-include-pch", "prelude.pch", ...(this.keepers.has(path) ? ["-femit-all-decls"] : [])];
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
export class CompileError extends InputError {
  constructor(
    readonly unit: string,
    message: string,
  ) {
    super(message);
  }
}

/** For a step that no program should be able to make fail. */
export function outputOf(result: Result): Uint8Array<ArrayBuffer> {
  if ("errors" in result) throw new Error(result.errors);
  return result.output;
}

function ownFile(path: string): string | undefined {
  return new RegExp(`^/?${HOME}(.*)`).exec(path)?.[1];
}

/** Later errors mostly follow from the first few. */
function firstOf(errors: string): string {
  const starts = [...errors.matchAll(/^.*: (fatal )?error: /gm)];
  const cut = starts[MAX_ERRORS]?.index;
  return cut === undefined
    ? errors.trimEnd()
    : `${errors.slice(0, cut)}… and ${starts.length - MAX_ERRORS} more.`;
}
