// Choosing the source in which the program begins.
import { InputError } from "../../../input/input-error.js";
import { listed } from "../../../input/schema.js";
import { UsageError } from "../../../node/usage-error.js";
import { askWhich } from "../../recording/node/ask-which.js";
import type { Source } from "./source.js";

/** What the command says is to run. A class is given by its name, or by the path of its file. */
export interface Wanted {
  readonly main?: string;
  /** `Class`, or `Class#method`. */
  readonly test?: string;
}

/** The sources that may be meant. */
export function entriesAmong(sources: readonly Source[], { main, test }: Wanted): Source[] {
  if (test !== undefined) {
    const [className = ""] = test.split("#");
    const found = sourcesCalled(className, sources);
    if (found.length > 0) return found;
    throw new InputError(`--test ${test}: there is no class ${className}; write Class#method`);
  }
  const mains = sources.filter(({ hasMain }) => hasMain);
  if (main === undefined)
    return preferring(
      preferring(mains, ({ isNamed }) => isNamed),
      ({ isTest }) => !isTest,
    );
  const found = sourcesCalled(main, mains);
  if (found.length > 0 || mains.length === 0) return found;
  throw new InputError(`--main ${main}: no such class has a main; use ${listed(namesOf(mains))}`);
}

/** Narrows what is wanted to one source. If that is not clear, someone at a terminal is asked. */
export async function settle(sources: readonly Source[], wanted: Wanted): Promise<Wanted> {
  const named = sources.filter(({ isNamed }) => isNamed);
  const isOneTestFile = named.length === 1 && named.every((each) => each.isTest && !each.hasMain);
  if (isOneTestFile && (wanted.main ?? wanted.test) === undefined) return { test: named[0]?.path };

  const entries = entriesAmong(sources, wanted);
  if (entries.length < 2) return wanted;
  const names = namesOf(entries);
  const flag = wanted.test === undefined ? "main" : "test";
  const [chosen, another] = sourcesCalled(await askWhich(flag, names), entries);
  if (chosen && !another)
    return { [flag]: chosen.path + (wanted.test?.replace(/^[^#]*/, "") ?? "") };
  throw new UsageError(
    flag === "main"
      ? `several classes have a main; add --main with ${listed(names)}`
      : `several classes have that name; use --test with ${listed(names)}`,
  );
}

function sourcesCalled(name: string, sources: readonly Source[]): Source[] {
  if (name.endsWith(".java")) {
    const wanted = `/${name.replaceAll("\\", "/")}`;
    const whole = sources.filter(({ path }) => wanted.endsWith(`/${path}`));
    if (whole.length === 0) return sources.filter(({ path }) => path.endsWith(wanted));
    const longest = Math.max(...whole.map(({ path }) => path.length));
    return whole.filter(({ path }) => path.length === longest);
  }
  const parts = name.split(/[.$]/);
  const packages = parts.slice(0, -1).filter((part) => /^\p{Ll}/u.test(part));
  const [packageName, classes] = [packages.join("."), parts.slice(packages.length)];
  const found = sources.filter(
    (source) =>
      classes.every((each) => each === source.name || source.classes.includes(each)) &&
      (!packageName || `.${source.packageName}`.endsWith(`.${packageName}`)),
  );
  return preferring(found, (source) => source.packageName === packageName);
}

/** The names of their classes, or their paths where the names do not tell them apart. */
function namesOf(sources: readonly Source[]): string[] {
  const names = sources.map((source) => source.qualified());
  return new Set(names).size === names.length ? names : sources.map(({ path }) => path);
}

function preferring(sources: Source[], isBetter: (source: Source) => boolean): Source[] {
  return sources.some(isBetter) ? sources.filter(isBetter) : sources;
}
