// Which methods the tests reach.
import { groupBy } from "../../moldable/collections.js";
import { namesIn, type Code } from "./code.js";
import type { Method } from "./method.js";

/** For each file of the program, the lines at which a recording of the tests has a step. */
export type Coverage = ReadonlyMap<string, ReadonlySet<number>>;

/** Methods that the language or its library calls, without their name in the source. */
const CALLED_UNSEEN =
  /^(toString|equals|hashCode|compareTo|compare|iterator|close|run|call|toJSON|valueOf|begin|end|operator.*|\[.*)$/;

/** The methods in which a recording has a step. */
export function methodsRun({ methods }: Code, coverage: Coverage): Set<Method> {
  return new Set(
    methods.filter(({ file, nodes }) =>
      nodes.some(({ line }) => coverage.get(file.path)?.has(line)),
    ),
  );
}

/**
 * The methods that the tests may reach. A name stands for every method of that name, so this errs
 * on one side only: what is not among them, no test calls.
 */
export function methodsInReach(code: Code): Set<Method> {
  const isUnseen = ({ name, owner, isConstructor, file }: Method): boolean =>
    isConstructor || CALLED_UNSEEN.test(name) || code.extendsLibrary(code.classNamed(owner, file));
  const byName = groupBy(code.methods, ({ name }) => name);
  const byOwner = groupBy(code.methods.filter(isUnseen), ({ owner }) => owner);
  const outsideMethods = code.program.flatMap(({ root }) =>
    root.descendants(({ kind, type }) => kind === "function" || type === "ImportDeclaration"),
  );
  // What sets a field or a constant runs without being called.
  const initialValues = outsideMethods.filter(
    ({ role, type }) => role === "value" || /^(static_initializer|enum_constant)$/.test(type),
  );
  const names = new Set([
    ...code.tests.flatMap(({ nodes }) => namesIn(nodes)),
    ...initialValues.flatMap((value) => namesIn([value, ...value.descendants()])),
  ]);
  const reached = new Set<Method>();
  for (const name of names) {
    const box = code.classNamed(name);
    for (const base of box ? code.ancestorsOf(box) : []) names.add(base.name);
    const methods = [byName.get(name), byOwner.get(name)];
    for (const method of methods.flatMap((some) => some ?? [])) {
      if (reached.has(method)) continue;
      reached.add(method);
      for (const used of namesIn(method.syntax.descendants())) names.add(used);
    }
  }
  return reached;
}
