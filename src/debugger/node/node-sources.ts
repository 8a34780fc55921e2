// The sources of the Node that runs the command, as files of a program.
import { PARAMETERS, PRIMORDIALS, standInFor } from "../javascript/node-library/node-library.js";
import type { Files } from "../program.js";

const OF_ASSERT =
  /^(assert|internal\/(assert(\/.*)?|errors|validators|util|util\/comparisons|per_context\/primordials))$/;

const OF_TEST =
  /^(test|internal\/(priority_queue|test_runner\/(assert|harness|snapshot|tag_filter|test|tests_stream|utils|mock\/mock(_timers)?)))$/;

/** A stand-in that is on no disk. */
export interface NodeSource {
  readonly name: string;
  readonly path: string;
  readonly text: string;
}

/** What `node:assert` and `node:test` are made of, as far as some files and their imports need them. */
export function nodeSources(imports: ReadonlySet<string>, files: Files): NodeSource[] {
  const withTestRunner = imports.has("node:test");
  const compares =
    imports.has("node:util") &&
    Object.values(files).some((text) => text.includes("isDeepStrictEqual"));
  if (
    !withTestRunner &&
    !compares &&
    !imports.has("node:assert") &&
    !imports.has("node:assert/strict")
  )
    return [];
  // Node offers its sources in no other way.
  const all: Record<string, string> = Reflect.get(process, "binding")("natives");
  return Object.entries(all)
    .filter(([id]) => OF_ASSERT.test(id) || (withTestRunner && OF_TEST.test(id)))
    .map(([id, source]) => ({
      name: standInFor(id),
      path: `node_modules/.node/${id}.cjs`,
      text: `module.exports = ${id === PRIMORDIALS ? JSON.stringify(source) : `function (${PARAMETERS}) {${source}\n}`};`,
    }));
}
