// Joins compiled files, the runtime and the library into one program.
import { InputError } from "../../../input/input-error.js";
import { mergeDebugInfo, type Renumbering } from "../debug-info/merge.js";
import type { Description, Global, ProbedFunction } from "../description.js";
import type { UnplacedFunction } from "../ir/instrument.js";
import { STACK_TOP } from "../memory/regions.js";
import { runTool } from "./clang.js";
import { outputOf, type CompiledUnit } from "./compile.js";
import { isC } from "./project.js";
import type { Toolchain } from "./toolchain.js";

export interface Linked extends Pick<
  Description,
  "debugInfo" | "functions" | "globals" | "functionPointers"
> {
  readonly wasm: Uint8Array<ArrayBuffer>;
}

/** The linker's own words on the program. */
export class LinkError extends InputError {}

const LIBRARIES = "/usr/lib/wasm32-wasip1";
const EXPORTS = [
  "__stack_pointer",
  "__heap_base",
  "__bg_unwatched",
  "__bg_read",
  "__bg_write",
  "__bg_hooks",
];

/** The units, by the paths of their sources. */
export async function link(
  units: ReadonlyMap<string, CompiledUnit>,
  toolchain: Toolchain,
): Promise<Linked> {
  const isCpp = ![...units.keys()].every(isC);
  const objects = Object.fromEntries(
    [...units].map(([path, { object }]) => [`project/${path}.o`, object]),
  );
  for (const name of ["memory", "texts", "system", ...(isCpp ? ["exceptions"] : [])])
    objects[`${name}.o`] = await runtimeObject(name, toolchain);
  const exports = [
    ...EXPORTS,
    ...(isCpp ? ["__bg_terminate", "_ZNSt3__24coutE"] : []),
    ...[...units.values()].map(({ listName }) => listName),
  ];
  const words = [
    ...[`-L${LIBRARIES}`, `${LIBRARIES}/crt1-command.o`, ...Object.keys(objects)],
    ...[
      "-lc++",
      "-lc++abi",
      "-lc-printscan-long-double",
      "-lwasi-emulated-signal",
      "-lc",
      "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
    ],
    ...[
      "--stack-first",
      "-z",
      `stack-size=${STACK_TOP}`,
      "--strip-all",
      "--export-table",
      "--error-limit=10",
    ],
    ...exports.map((name) => `--export=${name}`),
  ];
  toolchain.report("Linking");
  const result = await runTool("wasm-ld", words, objects);
  if ("errors" in result) throw new LinkError(inWordsOfSources(result.errors));
  return { wasm: result.output, ...place([...units.values()], await addressLists(result.output)) };
}

async function runtimeObject(name: string, toolchain: Toolchain): Promise<Uint8Array> {
  const source = `runtime/${name}.cpp`;
  const words = [
    "-c",
    "-O1",
    "-w",
    "-fno-builtin",
    "-fwasm-exceptions",
    "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
    source,
  ];
  const texts = [source, "runtime/host.h"].map((path) => String(toolchain.runtime[path]));
  const [object = new Uint8Array()] = await toolchain.cached(
    "runtime",
    [...words, ...texts],
    async () => {
      toolchain.report(`Preparing the runtime (${name}), which is needed only once`);
      return [outputOf(await runTool("clang++", words, toolchain.runtime))];
    },
  );
  return object;
}

function inWordsOfSources(errors: string): string {
  const lines = errors
    .replace(/project\/(.*?)\.o\b/g, "$1")
    .replace(/^.*?wasm-ld: /gm, "")
    .trimEnd()
    .split("\n");
  const text = [...new Set(lines)].join("\n");
  return /undefined symbol/.test(text)
    ? `${text}\nThat is declared, but no file of the program defines it.`
    : text;
}

/** Reads the lists from the program's memory, before anything runs. */
async function addressLists(wasm: Uint8Array<ArrayBuffer>): Promise<(name: string) => Uint32Array> {
  const nothing = new Proxy({}, { get: () => () => undefined });
  const { instance } = await WebAssembly.instantiate(wasm, new Proxy({}, { get: () => nothing }));
  const { buffer } = instance.exports.memory as WebAssembly.Memory;
  return (name) => new Uint32Array(buffer, (instance.exports[name] as WebAssembly.Global).value);
}

function place(
  units: readonly CompiledUnit[],
  listNamed: (name: string) => Uint32Array,
): Omit<Linked, "wasm"> {
  const { table, renumberings } = mergeDebugInfo(units.map(({ facts }) => facts.debugInfo));
  const functions = new Map<number, ProbedFunction>();
  const globals: Global[] = [];
  const pointers = new Map<string, number>();
  for (const [index, { facts, listName }] of units.entries()) {
    const renumbering = renumberings[index] as Renumbering;
    const list = listNamed(listName);
    const addresses = new Map(facts.listed.map((symbol, place) => [symbol, list[place] ?? 0]));
    for (const each of facts.functions) {
      const pointer = addresses.get(each.symbol) ?? 0;
      // Of an inline function the linker keeps the first.
      if (!functions.has(pointer) || !each.isShared)
        functions.set(pointer, renumbered(each, pointer, renumbering));
    }
    for (const { symbol, size, variable } of facts.globals) {
      globals.push({
        symbol: bare(symbol),
        size,
        address: addresses.get(symbol) ?? 0,
        variable: plus(variable, renumbering.firstVariable),
      });
      addresses.delete(symbol);
    }
    for (const [symbol, pointer] of addresses) {
      // Two files may each have a static function of one name, and then nobody can tell which is meant.
      pointers.set(bare(symbol), (pointers.get(bare(symbol)) ?? pointer) === pointer ? pointer : 0);
    }
  }
  return {
    debugInfo: table,
    functions: [...functions.values()],
    globals,
    functionPointers: [...pointers].filter(([, pointer]) => pointer > 0),
  };
}

function renumbered(
  given: UnplacedFunction,
  pointer: number,
  { types, firstFunction, firstScope, firstVariable }: Renumbering,
): ProbedFunction {
  const { frameSize, takesAddresses, result, names } = given;
  return {
    ...{ pointer, frameSize, takesAddresses, result, names },
    function: given.function + firstFunction,
    slots: given.slots.map((slot) => ({ ...slot, variable: plus(slot.variable, firstVariable) })),
    sites: given.sites.map((site) => ({ ...site, scope: site.scope + firstScope })),
    news: given.news.map(({ type, cookie }) => ({ type: types[type] ?? 0, cookie })),
  };
}

function plus(number: number | undefined, first: number): number | undefined {
  return number === undefined ? undefined : number + first;
}

function bare(symbol: string): string {
  return symbol.replace(/^@"?|"$/g, "");
}
