// What the names at a site may mean, as far as that is the same whenever the site is reached.
import { enclosing } from "../classes.js";
import { LAMBDA, simpleName, type JavaSite } from "../description.js";
import type { JavaRecording } from "../recording.js";

/** What a name may be beside the variables and the fields that a recording describes. */
export interface Doubts {
  /** A variable of a method in which this lambda or local class is written. */
  readonly mayBeAround: boolean;
  /** A package, or a member that is imported. */
  readonly mayBeForeign: boolean;
  /** Whether the file has that word at all. */
  readonly isMentioned: boolean;
  /** The one class of the program that it can name. */
  readonly className?: string;
}

/** A condition asks the same at many steps. */
const known = new WeakMap<JavaSite, Map<string, Doubts>>();

export function doubtsAbout(name: string, site: JavaSite, recording: JavaRecording): Doubts {
  const names = known.get(site) ?? new Map<string, Doubts>();
  const source = recording.description.files[site.file] ?? "";
  const doubts = names.get(name) ?? {
    mayBeAround: isNested(site) && isVariableAround(name, site, recording.description.sites),
    mayBeForeign: isForeign(name, source, recording),
    isMentioned: source.includes(name),
    className: classNamed(name, source, recording),
  };
  known.set(site, names.set(name, doubts));
  return doubts;
}

/** Whether a site is in a lambda or a local class, and so has variables around it that it may not keep. */
export function isNested({ owner, className }: JavaSite): boolean {
  return owner.endsWith(LAMBDA) || /\$\d/.test(className);
}

function isVariableAround(name: string, here: JavaSite, sites: readonly JavaSite[]): boolean {
  const methodOf = ({ owner }: JavaSite): string => owner.replace(LAMBDA, "");
  return enclosing(here.className).some((className) => {
    const above = sites.filter((site) => site.className === className && site.line <= here.line);
    const [last = here] = above.toSorted((a, b) => b.line - a.line);
    return above.some(
      (site) => methodOf(site) === methodOf(last) && site.variables.some(([each]) => each === name),
    );
  });
}

/** What a test imports from `org.junit` and the like are methods, and no variables. */
function isForeign(name: string, source: string, { description }: JavaRecording): boolean {
  const imports = [...source.matchAll(/import\s+static\s+(?!org\.)[\w.]+\.([\w*]+)/g)];
  return (
    /^(javax?|org|com)$/.test(name) ||
    description.classes.some((type) => type.name.startsWith(`${name}.`)) ||
    imports.some(([, each]) => each === name || each === "*")
  );
}

function classNamed(
  name: string,
  source: string,
  { description }: JavaRecording,
): string | undefined {
  const [type, another] = description.classes.filter((each) => simpleName(each.name) === name);
  const imports = [...source.matchAll(/import\s+([\w.]+\.(\w+))\s*;/g)];
  const [, imported] = imports.find(([, , each]) => each === name) ?? [];
  const isMeant = !another && (!imported || imported === type?.name.replaceAll("$", "."));
  return isMeant ? type?.name : undefined;
}
