// Which fields a program changes, as far as its text tells. It only guides what is worth showing.
import type { Recorded } from "../recorded.js";
import { partsOf } from "../site.js";

/** `.name =`, `name +=`, `name++` or `++this.name`. */
const ASSIGNMENT =
  /(\.|->|)(?<![\w$#])([\w$#]+)\s*(?:[-+*/%|&^]?=(?![=>])|\+\+|--)|(?:\+\+|--)(?:[\w$]+(\.|->))*([\w$#]+)/g;
const LONGEST_LINE = 500;

const known = new WeakMap<Recorded, ReadonlySet<string>>();

/** The names of the fields that are assigned outside of constructors. */
export function assignedFieldsOf(recorded: Recorded): ReadonlySet<string> {
  const names = known.get(recorded) ?? findAssigned(recorded);
  known.set(recorded, names);
  return names;
}

function findAssigned({ program, trace }: Recorded): Set<string> {
  const functions = new Map<string, { file: string; lines: Set<number>; variables: Set<string> }>();
  const constructors = trace.sites.filter(
    ({ owner }) => partsOf(owner).isConstructor || owner.endsWith("(field)"),
  );
  const skipped = new Set(constructors.map(({ file, line }) => `${file}:${line}`));
  for (const { file, line, owner, names } of trace.sites) {
    if (skipped.has(`${file}:${line}`)) continue;
    const key = `${file} ${owner}`;
    const found = functions.get(key) ?? { file, lines: new Set(), variables: new Set() };
    functions.set(key, found);
    found.lines.add(line);
    for (const name of [...names.local, ...names.outer]) found.variables.add(name);
  }
  const sources = new Map<string, string[] | undefined>();
  const assigned = new Set<string>();
  for (const { file, lines, variables } of functions.values()) {
    if (!sources.has(file)) sources.set(file, program.files[file]?.split("\n"));
    const code = [...lines].map((line) => sources.get(file)?.[line - 1]?.slice(0, LONGEST_LINE));
    for (const [, dot, before, laterDot, after = ""] of code.join("\n").matchAll(ASSIGNMENT)) {
      const name = before ?? after;
      if (dot || laterDot || !variables.has(name)) assigned.add(name);
    }
  }
  return assigned;
}
