// The class path of a project: its own jars, what its build files ask for, and what tests need.
import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { InputError } from "../../../../input/input-error.js";
import { attempt } from "../../../../moldable/reflect.js";
import { readText } from "../../../../node/files.js";
import { BUILD_FILES } from "../../../../node/project-folder.js";
import type { Project } from "../project.js";
import { howToFetch } from "./advice.js";
import { readGradle } from "./gradle.js";
import { holds, jarsOn, newestJarsIn } from "./jars.js";
import {
  completeJUnit,
  junitVersionOf,
  partOfJUnit,
  usesJUnit,
  type JUnitVersion,
} from "./junit.js";
import { readPom, type Declared } from "./pom.js";
import { artifactOf, coordinatesOf, Repositories, type Artifact } from "./repositories.js";
import { resolve, type Preference, type Resolved } from "./resolve.js";

/** Libraries that an IDE adds to tests without a build file: what calls for each, and a class in it. */
const USUAL = [
  ["org.mockito", "org.mockito:mockito-core", "org.mockito.Mockito"],
  [
    "org.mockito.junit.jupiter",
    "org.mockito:mockito-junit-jupiter",
    "org.mockito.junit.jupiter.MockitoExtension",
  ],
  ["org.hamcrest", "org.hamcrest:hamcrest", "org.hamcrest.Matchers"],
] as const;

/** What JUnit's own jars need: a class, and the libraries that have it. */
const BESIDE_JUNIT: Record<JUnitVersion, readonly string[]> = {
  4: ["org.hamcrest.core.Every", "org.hamcrest:hamcrest-core:1.3", "org.hamcrest:hamcrest"],
  5: ["org.opentest4j.AssertionFailedError", "org.opentest4j:opentest4j"],
};

/** Where a pom.xml or a Gradle build says which Java it is written in. */
const JAVA_VERSION =
  /(?:[<.](?:source|release|java\.version)>\s*|JavaLanguageVersion\.of\(|sourceCompatibility\s*=\s*["']?(?:JavaVersion\.VERSION_)?)(\d+)/;

/** The libraries of a project, as far as this computer has them. */
export class Libraries {
  readonly jars: string[];
  /** The version that runs the test, if one is to run. */
  readonly junit?: JUnitVersion;
  /** Sentences on what is not here, and how to fetch it. */
  readonly missing: string[] = [];
  private readonly replaced: string[] = [];
  private readonly buildFiles: readonly string[];

  constructor(
    { homes, needed }: Project,
    { classPath, test }: { readonly classPath?: string; readonly test?: string },
    private readonly repositories = new Repositories(),
  ) {
    this.junit = test === undefined ? undefined : junitVersionOf(needed);
    this.buildFiles = homes.flatMap(
      (home) => BUILD_FILES.map((name) => join(home, name)).find(existsSync) ?? [],
    );
    const folders = homes.flatMap((home) => ["lib", "libs"].map((name) => join(home, name)));
    this.jars = [...jarsOn(classPath), ...folders.flatMap(newestJarsIn)];

    const hasTests = needed.some(({ isTest }) => isTest);
    const declared = this.buildFiles.flatMap((file) => this.resolveBuild(file, hasTests));
    this.add(declared.filter(({ wanted }) => !partOfJUnit(wanted)));
    const usual = USUAL.filter(
      ([packageName, , className]) =>
        needed.some((source) => source.uses(packageName)) && !holds(this.jars, className),
    );
    const dependencies = usual.map(([, coordinates]) => artifactOf(coordinates));
    const found = this.resolve({ dependencies, managed: [] });
    this.jars.push(...found.flatMap(({ jar }) => jar ?? []));
    for (const version of ["4", "5"] as const) {
      if (version === this.junit || needed.some((source) => usesJUnit(version, source)))
        this.addJUnit(version, declared);
    }
  }

  /** Where the class path is not what the build asks for. */
  get warnings(): string[] {
    const { missing, replaced, buildFiles } = this;
    const others = `Other versions than the build's are used: ${replaced.join(", ")}.`;
    return replaced.length > 0
      ? [...missing, `${others} ${howToFetch([], buildFiles[0])}`]
      : missing;
  }

  /** The version of Java that the build asks for, if it names one. */
  get javaVersion(): number | undefined {
    const scripts = this.buildFiles.map((file) => attempt(() => readText(file), ""));
    const version = JAVA_VERSION.exec(scripts.join("\n"))?.[1];
    return version ? Number(version) : undefined;
  }

  /** What the JVM needs to be told about these libraries. */
  get jvmOptions(): string[] {
    const javaFx = this.jars.filter((jar) => /javafx[.-][^\\/]*$/.test(jar));
    const modules = [`--module-path=${javaFx.join(delimiter)}`, "--add-modules=ALL-MODULE-PATH"];
    // Mockito refuses a JDK that is newer than itself, unless it is told to try.
    return ["-Dnet.bytebuddy.experimental=true", ...(javaFx.length > 0 ? modules : [])];
  }

  private resolveBuild(file: string, hasTests: boolean): Resolved[] {
    try {
      const isMaven = file.endsWith(".xml");
      const read = isMaven ? readPom : readGradle;
      const { dependencies, managed } = read(file, this.repositories);
      const used = dependencies.filter(({ scope }) => hasTests || scope !== "test");
      return this.resolve({ dependencies: used, managed }, isMaven ? "nearest" : "newest");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.missing.push(`The dependencies are not known. ${error.message}`);
      return [];
    }
  }

  private resolve(declared: Declared, preference: Preference = "nearest"): Resolved[] {
    return resolve(declared, this.repositories, preference, (each) => !!partOfJUnit(each));
  }

  private add(resolved: readonly Resolved[]): void {
    const isOwn = ({ name }: Artifact): boolean =>
      this.jars.some((jar) => basename(jar).replace(/(-\d.*)?\.jar$/, "") === name);
    const wanted = resolved.filter((each) => !isOwn(each.wanted));
    const absent = wanted.filter(({ version, jar }) => !version && !jar);
    if (absent.length > 0) this.missing.push(this.lacks(absent.map((each) => each.wanted)));
    for (const each of wanted) this.noteVersion(each);
    this.jars.push(...wanted.flatMap(({ jar }) => jar ?? []));
  }

  private addJUnit(version: JUnitVersion, declared: readonly Resolved[]): void {
    const wanted = declared
      .map((each) => each.wanted)
      .find((each) => partOfJUnit(each) === version && !each.group.endsWith("platform"));
    const junit = completeJUnit(version, this.jars, wanted?.version, this.repositories);
    const [className = "", ...others] = BESIDE_JUNIT[version];
    const beside = others.map(artifactOf).flatMap((each) => this.nearestJar(each) ?? []);
    const isThere = holds(this.jars, className);
    const lacking = [
      ...junit.lacking,
      ...(isThere || beside[0] ? [] : [artifactOf(others[0] ?? "")]),
    ];
    if (lacking.length > 0 && version === this.junit) throw new InputError(this.lacks(lacking));
    if (lacking.length > 0) this.missing.push(this.lacks(lacking));
    if (wanted && junit.jars.length > 0) this.noteVersion({ wanted, version: junit.release });
    // An old mockito-all has an older Hamcrest inside, which must not come first.
    this.jars.unshift(...(isThere ? [] : beside));
    this.jars.push(...junit.jars);
  }

  private nearestJar(artifact: Artifact): string | undefined {
    const [version] = this.repositories.versionsNear(artifact);
    return this.repositories.fileOf({ ...artifact, version }, "jar");
  }

  private noteVersion({ wanted, version }: Resolved): void {
    const isExact = /^[\d[(]/.test(wanted.version ?? "");
    if (version && isExact && version !== wanted.version)
      this.replaced.push(`${wanted.name} ${version} for ${wanted.version}`);
  }

  private lacks(artifacts: readonly Artifact[]): string {
    const names = artifacts.map(coordinatesOf).join(", ");
    return `This computer lacks ${names}. ${howToFetch(artifacts, this.buildFiles[0])}`;
  }
}
