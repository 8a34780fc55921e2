// Where Maven, Gradle and Debian keep the libraries that they have fetched. Nothing here fetches any.
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isFolder, readText } from "../../../../node/files.js";

/** A library, by Maven's coordinates. */
export interface Artifact {
  readonly group: string;
  readonly name: string;
  /** Missing if any will do. */
  readonly version?: string;
  /** Tells apart the jars of one version, as for each operating system. */
  readonly classifier?: string;
}

/** The artifact of `group:name:version:classifier`. */
export function artifactOf(coordinates: string): Artifact {
  const [group = "", name = "", version, classifier] = coordinates.split(":");
  return { group, name, version, classifier };
}

export function coordinatesOf({ group, name, version }: Artifact): string {
  return [group, name, version].filter(Boolean).join(":");
}

export function compareVersions(one: string, other: string): number {
  return one.localeCompare(other, "en", { numeric: true });
}

/** The local repositories. */
export class Repositories {
  private readonly maven: readonly string[];
  private readonly gradle: string;

  constructor(home = homedir(), ofSystem = "/usr/share/maven-repo") {
    this.maven = [mavenRepositoryOf(home), ofSystem];
    this.gradle = process.env.GRADLE_USER_HOME ?? join(home, ".gradle");
  }

  /** The jar or the pom of exactly that version. */
  fileOf(artifact: Artifact, kind: "jar" | "pom"): string | undefined {
    const { name, version = "", classifier } = artifact;
    const file = `${name}-${version}${kind === "jar" && classifier ? `-${classifier}` : ""}.${kind}`;
    // Gradle puts each file into a folder of its own.
    return this.foldersOf(artifact)
      .map((folder) => join(folder, version))
      .flatMap((folder) => [folder, ...pathsIn(folder)])
      .map((folder) => join(folder, file))
      .find(existsSync);
  }

  /** The versions that have a jar here: that one, the later ones upwards, then the earlier ones. */
  versionsNear(artifact: Artifact): string[] {
    const { version: wanted = "" } = artifact;
    const all = [...new Set(this.foldersOf(artifact).flatMap(namesIn))]
      .filter((version) => this.fileOf({ ...artifact, version }, "jar"))
      .sort(compareVersions);
    // Debian has a second name for each version, such as `4.x` or `debian`.
    const numbered = all.filter((version) => !/\.x$|^\D/.test(version));
    const later = numbered.filter(
      (each) => /^\d/.test(wanted) && compareVersions(each, wanted) > 0,
    );
    const exact = all.filter((version) => version === wanted);
    return [...new Set([...exact, ...later, ...numbered.reverse(), ...all])];
  }

  /** The jars that Gradle itself brings to a test run, from each copy that a wrapper has fetched. */
  gradlePlugins(): string[] {
    const copies = pathsIn(join(this.gradle, "wrapper", "dists"))
      .flatMap(pathsIn)
      .flatMap(pathsIn);
    const { GRADLE_HOME } = process.env;
    return [...copies, ...(GRADLE_HOME ? [GRADLE_HOME] : [])].flatMap((folder) =>
      pathsIn(join(folder, "lib", "plugins")),
    );
  }

  private foldersOf({ group, name }: Artifact): string[] {
    const [ofUser = "", ...others] = this.maven.map((each) =>
      join(each, ...group.split("."), name),
    );
    return [ofUser, join(this.gradle, "caches", "modules-2", "files-2.1", group, name), ...others];
  }
}

function mavenRepositoryOf(home: string): string {
  const file = join(home, ".m2", "settings.xml");
  const settings = existsSync(file) ? readText(file).replace(/<!--[^]*?-->/g, "") : "";
  const chosen = /<localRepository>(.+)<\/localRepository>/.exec(settings)?.[1];
  return chosen?.trim().replace("${user.home}", home) ?? join(home, ".m2", "repository");
}

function namesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder) : [];
}

function pathsIn(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name));
}
