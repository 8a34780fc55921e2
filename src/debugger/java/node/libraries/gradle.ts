// Reading the dependencies of a Gradle build, in Groovy or Kotlin. A build file is a program, which
// is not run here, so this finds those that are written out.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "smol-toml";
import { InputError } from "../../../../input/input-error.js";
import { readText } from "../../../../node/files.js";
import { isSameAs, JAVAFX_PLATFORM, managedBy, type Declared, type Dependency } from "./pom.js";
import { artifactOf, type Artifact, type Repositories } from "./repositories.js";

const DECLARATION =
  /\b(test)?(?:implementation|api|compile(?:Only)?|runtime(?:Only)?)\b[ \t(]+\s*((?:.*,\s*\n)*.*)/gi;

/** A version catalog, as in gradle/libs.versions.toml. */
interface Catalog {
  readonly versions?: Record<string, unknown>;
  readonly libraries?: Record<string, string | CatalogEntry>;
  readonly bundles?: Record<string, string[]>;
}

interface CatalogEntry {
  readonly module?: string;
  readonly group?: string;
  readonly name?: string;
  readonly version?: string | { readonly ref?: string };
}

export function readGradle(file: string, repositories: Repositories): Declared {
  const script = scriptOf(file);
  const catalog = catalogOf(dirname(file));
  const lines = [...script.matchAll(DECLARATION)].map(([, test, line = ""]) => ({
    isBom: /platform\s*\(/i.test(line),
    found: artifactsIn(line, catalog).map((each) => ({ ...each, scope: test && "test" })),
  }));
  const managed = lines
    .flatMap(({ isBom, found }) => (isBom ? found : []))
    .flatMap((bom) => managedBy(bom, repositories));
  const dependencies = lines
    .flatMap(({ isBom, found }) => (isBom ? [] : found))
    .map((each) => ({ ...each, version: each.version ?? managed.find(isSameAs(each))?.version }));
  return { dependencies: [...dependencies, ...javaFxIn(script)], managed };
}

/** The text without comments, and with the values of its variables in place of `$name`. */
function scriptOf(file: string): string {
  const script = readText(file).replace(/("[^"\n]*"|'[^'\n]*')|\/\/.*|\/\*[^]*?\*\//g, "$1");
  const properties = findUp(dirname(file), "gradle.properties");
  const settings = `${properties ? readText(properties) : ""}\n${script}`;
  const values = new Map(
    [...settings.matchAll(/\b(\w+)\s*=\s*["']?(\d[\w.+-]*)/g)].map(([, name, value]) => [
      name,
      value,
    ]),
  );
  return script
    .replace(/\$\{(?:\w+\.)*(\w+)\}|\$(\w+)/g, (whole, a, b) => values.get(a ?? b) ?? whole)
    .replace(/(?<=\bversion\s*[:=]\s*)[a-z]\w*/gi, (name) => `"${values.get(name) ?? ""}"`);
}

function artifactsIn(line: string, catalog: Catalog): Artifact[] {
  const field = (key: string): string | undefined =>
    new RegExp(`\\b${key}\\s*[:=]\\s*["']([^"']+)`).exec(line)?.[1];
  const quoted = [...line.matchAll(/["']([\w.-]+:[^"'@\s]+)/g)];
  const aliases = [...line.matchAll(/\blibs\.([\w.]+)/g)];
  const [group, name] = [field("group"), field("name")];
  return [
    ...quoted.map(([, coordinates = ""]) => artifactOf(coordinates)),
    ...aliases.flatMap(([, alias = ""]) => lookUp(alias, catalog)),
    ...(group && name ? [{ group, name, version: field("version") }] : []),
  ];
}

function lookUp(alias: string, catalog: Catalog): Artifact[] {
  const dotted = (key: string): string => key.replace(/[-_]/g, ".");
  const entryIn = <Entry>(table: Record<string, Entry> = {}, prefix = ""): Entry | undefined =>
    Object.entries(table).find(([key]) => dotted(prefix + key) === dotted(alias))?.[1];
  const entry = entryIn(catalog.libraries);
  if (!entry) {
    const members = entryIn(catalog.bundles, "bundles.") ?? [];
    return members.flatMap((member) => lookUp(member, { ...catalog, bundles: {} }));
  }
  if (typeof entry === "string") return [artifactOf(entry)];
  const { group, name, module = `${group}:${name}`, version } = entry;
  const number = typeof version === "object" ? catalog.versions?.[version.ref ?? ""] : version;
  return [artifactOf(typeof number === "string" ? `${module}:${number}` : module)];
}

function catalogOf(folder: string): Catalog {
  const file = findUp(folder, join("gradle", "libs.versions.toml"));
  try {
    return file ? parse(readText(file)) : {};
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message.split("\n")[0]}`);
  }
}

/** The modules that the JavaFX plugin is asked for. */
function javaFxIn(script: string): Dependency[] {
  const [, block = ""] = /\bjavafx\s*\{([^}]*)\}/.exec(script) ?? [];
  const version = /version\s*=?\s*["']([^"']+)/.exec(block)?.[1];
  return [...block.matchAll(/javafx\.(\w+)/g)].map(([, module]) => ({
    group: "org.openjfx",
    name: `javafx-${module}`,
    version,
    classifier: JAVAFX_PLATFORM,
  }));
}

/** A file of the whole build, which may lie above that of a module. */
export function findUp(folder: string, name: string): string | undefined {
  return [".", "..", "../.."].map((up) => join(folder, up, name)).find(existsSync);
}
