// From the dependencies that a build declares to all that those need in turn.
import { isSameAs, readPom, type Declared, type Dependency } from "./pom.js";
import { compareVersions, type Artifact, type Repositories } from "./repositories.js";

/** A library that is needed, and what this computer has of it. */
export interface Resolved {
  readonly wanted: Artifact;
  /** The version that stands in for it, or the same. Missing if there is none. */
  readonly version?: string;
  readonly jar?: string;
}

/** Which version a build tool takes, if a library is needed in several. */
export type Preference = "nearest" | "newest";

/** All libraries that some need, the nearest first. It does not look into those that are set aside. */
export function resolve(
  { dependencies, managed }: Declared,
  repositories: Repositories,
  preference: Preference,
  isSetAside: (artifact: Artifact) => boolean,
): Resolved[] {
  const resolved = new Map<string, Resolved>();
  const queue = [...dependencies];
  for (const wanted of queue) {
    const key = `${wanted.group}:${wanted.name}:${wanted.classifier ?? ""}`;
    const earlier = resolved.get(key)?.wanted;
    const isNewer = compareVersions(wanted.version ?? "", earlier?.version ?? "") > 0;
    if (earlier && !(preference === "newest" && isNewer)) continue;
    if (isSetAside(wanted) || wanted.file) {
      resolved.set(key, { wanted, version: wanted.version, jar: wanted.file });
      continue;
    }

    const pomOf = (version?: string): string | undefined =>
      repositories.fileOf({ ...wanted, version }, "pom");
    const exact = pomOf(wanted.version);
    const needsNoJar = exact && !readPom(exact, repositories).hasJar;
    const version = needsNoJar ? wanted.version : repositories.versionsNear(wanted)[0];
    resolved.set(key, { wanted, version, jar: repositories.fileOf({ ...wanted, version }, "jar") });
    const pom = pomOf(version);
    for (const each of pom ? readPom(pom, repositories).dependencies : []) {
      if (!isPassedOn(each) || wanted.exclusions?.some(isSameAs(each))) continue;
      queue.push({
        ...each,
        version: managed.find(isSameAs(each))?.version ?? each.version,
        exclusions: [...(wanted.exclusions ?? []), ...(each.exclusions ?? [])],
      });
    }
  }
  return [...resolved.values()];
}

function isPassedOn({ scope = "compile", isOptional }: Dependency): boolean {
  return !isOptional && (scope === "compile" || scope === "runtime");
}
