// The compiler turns `export let size` in a namespace into a property, `Board.size`, and so there is
// no variable for a watch to find.
import type { AnyNode } from "acorn";
import type { Scope } from "eslint-scope";
import type { ParsedModule } from "./parse.js";

/** The body of a namespace. */
export interface Namespace {
  /** The variable that holds it. */
  readonly object: string;
  /** Its exported variables, also those of its other bodies in the module. */
  readonly variables: readonly string[];
}

/** How the function ends that a namespace is compiled to: `)(Board || (Board = {}))`. */
const CALL = /^\)\((?:\S+ = )?(\S+) \|\| \(\1 = \{\}\)\)/;

/** The namespace whose body a scope is, if it is one. */
export function namespaceOf(scope: Scope, module: ParsedModule): Namespace | undefined {
  const name = nameOfNamespace(scope, module);
  const object = parameterOf(scope)?.name;
  if (!name || !object) return undefined;
  const bodies = module.scopes.scopes.filter((each) => nameOfNamespace(each, module) === name);
  const exported = bodies.flatMap((body) => exportsOf(body, module));
  return { object, variables: [...new Set(exported)].filter((each) => !scope.set.has(each)) };
}

function nameOfNamespace(scope: Scope, { code, words }: ParsedModule): string | undefined {
  if (scope.type !== "function" || !(words.has("namespace") || words.has("module")))
    return undefined;
  const { end } = scope.block as unknown as AnyNode;
  return CALL.exec(code.slice(end, end + 500))?.[1];
}

function parameterOf(scope: Scope): Scope["variables"][number] | undefined {
  return scope.variables.find(({ defs }) => defs[0]?.type === "Parameter");
}

/** The properties that the code takes of the namespace, where only their names were written. */
function exportsOf(body: Scope, { code, positions }: ParsedModule): string[] {
  return (parameterOf(body)?.references ?? []).flatMap(({ identifier }) => {
    const { start, end, name } = identifier as unknown as AnyNode & { name: string };
    const [, property] = /^\.([\p{ID_Continue}$]+)/u.exec(code.slice(end, end + 200)) ?? [];
    const isWrittenOut = positions.textAt(start)?.startsWith(`${name}.`) ?? true;
    return property && !isWrittenOut ? [property] : [];
  });
}
