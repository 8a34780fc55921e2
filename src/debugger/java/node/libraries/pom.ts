// Reading a pom.xml, as Maven's "Introduction to the Dependency Mechanism" describes it.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { InputError } from "../../../../input/input-error.js";
import { isFolder, readText } from "../../../../node/files.js";
import type { Artifact, Repositories } from "./repositories.js";

/** Ends a circle of parents, imports or properties. */
const MAX_DEPTH = 8;

/** The poms of libraries, which share their parents and never change. */
const parsed = new Map<string, XmlElement>();

const SYSTEMS: Record<string, string> = { win32: "win", darwin: "mac" };

/** JavaFX's classifier for this computer. Its own poms work that out in profiles. */
export const JAVAFX_PLATFORM =
  (SYSTEMS[process.platform] ?? "linux") + (process.arch === "arm64" ? "-aarch64" : "");

export interface Dependency extends Artifact {
  /** Such as `test`. Missing means `compile`. */
  readonly scope?: string;
  readonly isOptional?: boolean;
  /** Those of its own dependencies that are not wanted. A star stands for any name. */
  readonly exclusions?: readonly Artifact[];
  /** Its jar, if that lies outside the repositories. */
  readonly file?: string;
}

/** What a build file or a library asks for. */
export interface Declared {
  readonly dependencies: readonly Dependency[];
  /** The versions of dependencies that name none. The first entry for a library counts. */
  readonly managed: readonly Dependency[];
}

export interface Pom extends Declared {
  /** A pom may do no more than gather other libraries. */
  readonly hasJar: boolean;
}

/** A pom, with what it inherits from its parents and imports from others. */
export function readPom(file: string, repositories: Repositories, depth = 0): Pom {
  const lineage = lineageOf(file, repositories);
  const fill = fillerOf(lineage, dirname(file));
  const all = (...path: string[]): Dependency[] =>
    lineage
      .flatMap((project) => elementsAt(project, ...path, "dependencies", "dependency"))
      .map((element) => dependencyOf(element, fill));
  const own = all("dependencyManagement");
  const imports = own.filter(({ scope }) => scope === "import" && depth < MAX_DEPTH);
  const managed = [...own, ...imports.flatMap((bom) => managedBy(bom, repositories, depth + 1))];
  // A module of the same build is there as sources.
  const isModule = ({ group, version }: Dependency): boolean =>
    file.endsWith("pom.xml") &&
    `${group}:${version}` === fill("${project.groupId}:${project.version}");
  const dependencies = all().map((each) => {
    const { version, scope, exclusions = [] } = managed.find(isSameAs(each)) ?? {};
    return {
      ...each,
      version: each.version ?? version,
      scope: each.scope ?? scope,
      exclusions: [...(each.exclusions ?? []), ...exclusions],
    };
  });
  return {
    dependencies: dependencies.filter((each) => !isModule(each)),
    managed,
    hasJar: textAt(lineage[0], "packaging") !== "pom",
  };
}

/** The versions that a bill of materials sets. */
export function managedBy(
  bom: Artifact,
  repositories: Repositories,
  depth = 0,
): readonly Dependency[] {
  const file = repositories.fileOf(bom, "pom");
  return file ? readPom(file, repositories, depth).managed : [];
}

export function isSameAs({ group, name }: Artifact): (other: Artifact) => boolean {
  return (other) => [group, "*"].includes(other.group) && [name, "*"].includes(other.name);
}

/** The `project` elements of a pom and of its parents, as far as they are here. */
function lineageOf(file: string, repositories: Repositories, depth = 0): XmlElement[] {
  const project = parse(file);
  const [parent] = elementsAt(project, "parent");
  if (!parent || depth === MAX_DEPTH) return [project];
  const artifact = dependencyOf(parent, (text) => text);
  const path = resolve(dirname(file), textAt(parent, "relativePath") ?? "..");
  const beside = isFolder(path) ? join(path, "pom.xml") : path;
  const isBeside = existsSync(beside) && textAt(parse(beside), "artifactId") === artifact.name;
  const next = isBeside ? beside : repositories.fileOf(artifact, "pom");
  return [project, ...(next ? lineageOf(next, repositories, depth + 1) : [])];
}

/** Puts the values of properties in place of `${name}`. */
function fillerOf(lineage: readonly XmlElement[], folder: string): (text: string) => string {
  const [project] = lineage;
  const valueOf = (name: string): string | undefined => {
    if (/^(project\.)?basedir$/.test(name)) return folder;
    if (name === "javafx.platform") return JAVAFX_PLATFORM;
    const path = name.replace(/^(project|pom)\./, "").split(".");
    return (
      lineage.map((each) => textAt(each, "properties", name)).find(Boolean) ??
      textAt(project, ...path) ??
      textAt(project, "parent", ...path)
    );
  };
  const fill = (text: string, depth = 0): string =>
    text.replace(/\$\{([^}]+)\}/g, (whole, name) =>
      depth < MAX_DEPTH ? fill(valueOf(name) ?? whole, depth + 1) : whole,
    );
  return (text) => fill(text);
}

function dependencyOf(element: XmlElement, fill: (text: string) => string): Dependency {
  const field = (name: string): string | undefined =>
    fill(textAt(element, name) ?? "") || undefined;
  return {
    group: field("groupId") ?? "",
    name: field("artifactId") ?? "",
    version: field("version"),
    classifier: field("classifier"),
    scope: field("scope"),
    isOptional: field("optional") === "true",
    exclusions: elementsAt(element, "exclusions", "exclusion").map((each) =>
      dependencyOf(each, fill),
    ),
    file: field("systemPath"),
  };
}

function parse(file: string): XmlElement {
  const known = parsed.get(file);
  if (known) return known;
  const text = readText(file).trim();
  try {
    const project = parseXml(text, { ignoreUndefinedEntities: true }).root as XmlElement;
    if (file.endsWith(".pom")) parsed.set(file, project);
    return project;
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message.split("\n")[0]}`);
  }
}

function elementsAt(parent: XmlElement | undefined, ...path: string[]): XmlElement[] {
  return path.reduce(
    (elements, name) =>
      elements
        .flatMap(({ children }) => children)
        .filter((child): child is XmlElement => child instanceof XmlElement && child.name === name),
    parent ? [parent] : [],
  );
}

function textAt(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  return elementsAt(parent, ...path)[0]?.text.trim() || undefined;
}
