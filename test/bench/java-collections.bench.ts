// Whether recording Java's collections takes linear time, and how soon endless printing is stopped. Build first.
import { join } from "node:path";
import { JavaProgram } from "../../dist/lib/debugger/java/node/program.js";
import { java } from "../../dist/lib/debugger/java/playback.js";
import { report } from "./measure.js";

/** The cases of Filling.java. */
const KINDS = [
  ...["ArrayList", "ArrayDeque", "LinkedList", "PriorityQueue", "HashMap", "LinkedHashMap"],
  ...["TreeMap", "HashSet of records", "ConcurrentHashMap", "entries", "iterator", "sorting"],
];

const program = new JavaProgram([join(import.meta.dirname, "fixtures", "Filling.java")]);

async function timeOf(kind, size) {
  const start = performance.now();
  java.open(await program.record(program.launch(), { args: [kind, String(size)], input: "" }));
  return performance.now() - start;
}

// The first recording loads the reader of sources.
await timeOf("ArrayList", 1);
for (const kind of KINDS) {
  const [few, many] = [await timeOf(kind, 25_000), await timeOf(kind, 100_000)];
  report(`${kind}, 100,000 items`, many, { unit: "ms" });
  report("  that over 25,000 items", many / few, { unit: "×" });
}
report("stopping a loop that prints", await timeOf("printing", 0), { unit: "ms" });
program.close();
