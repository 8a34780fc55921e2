// Choosing what the JVM is to run.
import { InputError } from "../../../input/input-error.js";
import { listed } from "../../../input/schema.js";
import { UsageError } from "../../../node/usage-error.js";
import { askWhichMain } from "../../recording/node/ask-which-main.js";
import { ACCESS, signatureOf } from "../bytecode/class-file.js";
import { simpleName } from "../description.js";
import type { Compiled } from "../instrument/instrument.js";
import type { JUnitVersion } from "./junit.js";
import type { Project } from "./project.js";

/** The JVM's last arguments, and the source file in which the program begins. */
export interface Launch {
  readonly words: readonly string[];
  readonly entry: string;
}

/** The class whose `main` is meant. If that is not clear, someone at a terminal is asked. */
export async function mainLaunch(
  classes: readonly Compiled[],
  { sources }: Project,
  wanted?: string,
): Promise<Launch> {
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
  const named = all.filter(({ file }) =>
    sources.some(({ path, isNamed }) => isNamed && path === file),
  );
  const mains = wanted ? classesCalled(wanted, all) : named.length > 0 ? named : all;
  if (mains.length === 0)
    throw new InputError(`--main ${wanted}: no such class has a main; use ${listed(namesOf(all))}`);
  const { type, file } = mains.length === 1 ? (mains[0] as Compiled) : await askWhich(mains);
  return { words: [type.name], entry: file };
}

/** A test is `Class#method`, or all of `Class`. */
export function testLaunch(
  classes: readonly Compiled[],
  test: string,
  version: JUnitVersion,
): Launch {
  const [className = "", methodName] = test.split("#");
  const [found] = classesCalled(className, classes);
  if (!found) throw new InputError(`--test ${test}: there is no class ${className}`);
  const words = ["boardglass.runtime.Tests", version, found.type.name];
  if (!methodName) return { words, entry: found.file };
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
  return { words: [...words, `${method.name}(${parameters})`], entry: found.file };
}

function typeNameOf(descriptor: string): string {
  const name = descriptor.replaceAll("/", ".");
  return name.length === 1 ? simpleName(`[${name}`).slice(0, -2) : name.replace(/^L(.*);$/, "$1");
}

function classesCalled(name: string, classes: readonly Compiled[]): Compiled[] {
  const dotted = (text: string): string => `.${text.replace(/\.java$/, "").replaceAll("$", ".")}`;
  const exact = classes.filter(({ type }) => dotted(type.name) === dotted(name));
  return exact.length > 0
    ? exact
    : classes.filter(({ type }) => dotted(type.name).endsWith(dotted(name)));
}

function namesOf(classes: readonly Compiled[]): string[] {
  return classes.map(({ type }) => type.name);
}

async function askWhich(mains: readonly Compiled[]): Promise<Compiled> {
  const names = namesOf(mains);
  const [chosen] = classesCalled(await askWhichMain(names), mains);
  if (!chosen)
    throw new UsageError(`several classes have a main; add --main with ${listed(names)}`);
  return chosen;
}
