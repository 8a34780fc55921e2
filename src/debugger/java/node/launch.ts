// Choosing what the JVM is to run.
import { InputError } from "../../../input/input-error.js";
import { listed } from "../../../input/schema.js";
import { UsageError } from "../../../node/usage-error.js";
import { ACCESS, signatureOf } from "../bytecode/class-file.js";
import { simpleName } from "../description.js";
import type { Compiled } from "../instrument/instrument.js";
import type { JUnitVersion } from "./libraries/junit.js";
import type { Project } from "./project.js";

/** The JVM's last arguments, and the source file in which the program begins. */
export interface Launch {
  readonly words: readonly string[];
  readonly entry: string;
  readonly isTest: boolean;
}

/** The class whose `main` is meant. */
export function mainLaunch(
  classes: readonly Compiled[],
  { entry }: Project,
  wanted?: string,
): Launch {
  const all = classes.filter(({ type }) =>
    type.methods.some(
      ({ name, descriptor, access }) =>
        name === "main" &&
        /^\((\[Ljava\/lang\/String;)?\)V$/.test(descriptor) &&
        !(access & ACCESS.private),
    ),
  );
  if (all.length === 0) {
    throw new InputError(
      "No class has a `public static void main(String[] args)`. Write one, or run a test with --test Class#method.",
    );
  }
  const inEntry = all.filter(({ file }) => !entry || file === entry.path);
  const called = classesCalled(wanted ?? entry?.path ?? "", inEntry);
  const [main, another] = called.length > 0 ? called : inEntry;
  if (!main || another)
    throw new UsageError(`add --main with ${listed(all.map(({ type }) => type.name))}`);
  return { words: [main.type.name], entry: main.file, isTest: false };
}

/** A test is `Class#method`, or all of `Class`. */
export function testLaunch(
  classes: readonly Compiled[],
  { entry }: Project,
  test: string,
  version: JUnitVersion,
): Launch {
  const [className = "", methodName] = test.split("#");
  const inEntry = classes.filter(({ file }) => file === entry?.path);
  const [found] = classesCalled(className, inEntry);
  if (!found) throw new InputError(`--test ${test}: there is no class ${className}`);
  const words = [`boardglass.runtime.JUnit${version}`, found.type.name];
  if (!methodName) return { words, entry: found.file, isTest: true };
  const inherited = ({ type }: Compiled): Compiled["type"]["methods"] => [
    ...type.methods,
    ...classes.filter((other) => type.parents.includes(other.type.name)).flatMap(inherited),
  ];
  const methods = inherited(found).filter(
    ({ name, access }) => !name.startsWith("<") && !(access & ACCESS.synthetic),
  );
  const method = methods.find(({ name }) => name === methodName.replace(/\(\)$/, ""));
  if (!method)
    throw new InputError(
      `--test ${test}: there is no such method; use ${listed(methods.map(({ name }) => name))}`,
    );
  const parameters = signatureOf(method.descriptor).parameters.map(typeNameOf);
  return { words: [...words, `${method.name}(${parameters})`], entry: found.file, isTest: true };
}

function typeNameOf(descriptor: string): string {
  const name = descriptor.replaceAll("/", ".");
  return name.length === 1 ? simpleName(`[${name}`).slice(0, -2) : name.replace(/^L(.*);$/, "$1");
}

/** A path stands for the class that its file is named after. */
function classesCalled(name: string, classes: readonly Compiled[]): Compiled[] {
  const dotted = (text: string): string =>
    `.${text.replace(/^.*[\\/]|\.java$/g, "").replaceAll("$", ".")}`;
  const exact = classes.filter(({ type }) => dotted(type.name) === dotted(name));
  return exact.length > 0
    ? exact
    : classes.filter(({ type }) => dotted(type.name).endsWith(dotted(name)));
}
