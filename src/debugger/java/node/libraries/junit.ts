// Finding JUnit's jars, which must fit each other. No build file names them all.
import { basename } from "node:path";
import type { Source } from "../source.js";
import { holds } from "./jars.js";
import { artifactOf, compareVersions, type Artifact, type Repositories } from "./repositories.js";

/** JUnit 6 runs as 5 does. */
export type JUnitVersion = "4" | "5";

const LAUNCHER = "org.junit.platform:junit-platform-launcher";

/** From this release on, JUnit works only with its own launcher. */
const STRICT_RELEASE = "5.12";

/** Each part with a class that shows it to be there. The first is JUnit itself. */
const PARTS: Record<JUnitVersion, Record<string, string>> = {
  4: { "junit:junit": "org.junit.Test" },
  5: {
    "org.junit.jupiter:junit-jupiter-api": "org.junit.jupiter.api.Test",
    "org.junit.jupiter:junit-jupiter-params": "org.junit.jupiter.params.ParameterizedTest",
    "org.junit.jupiter:junit-jupiter-engine": "org.junit.jupiter.engine.JupiterTestEngine",
    "org.junit.platform:junit-platform-commons": "org.junit.platform.commons.JUnitException",
    "org.junit.platform:junit-platform-engine": "org.junit.platform.engine.TestEngine",
    [LAUNCHER]: "org.junit.platform.launcher.Launcher",
  },
};

/** The jars that complete JUnit, or else the parts that are nowhere to be found. */
export interface JUnit {
  readonly release?: string;
  readonly jars: readonly string[];
  readonly lacking: readonly Artifact[];
}

/** The version whose `@Test` a class has, or else inherits from one of the sources after it. */
export function junitVersionOf(sources: readonly Source[]): JUnitVersion {
  for (const { code } of sources) {
    if (/\borg\.junit\.(Test|runner)\b|\bTestCase\b/.test(code)) return "4";
    if (code.includes("org.junit.jupiter")) return "5";
    if (code.includes("org.junit.*")) return "4";
  }
  return "4";
}

/** Whether a source needs some version. Students mix the two. */
export function usesJUnit(version: JUnitVersion, { code }: Source): boolean {
  const names = {
    4: /\borg\.junit\.(?!jupiter|platform)|\bjunit\.framework/,
    5: /\bjunit\.jupiter/,
  };
  return names[version].test(code);
}

/** The version of JUnit that an artifact is part of, if any. */
export function partOfJUnit({ group, name }: Artifact): JUnitVersion | undefined {
  if (name === "junit-jupiter") return "5";
  return (["4", "5"] as const).find((version) => `${group}:${name}` in PARTS[version]);
}

/** Completes what some jars have of JUnit, with the release nearest to the wanted one that is whole. */
export function completeJUnit(
  version: JUnitVersion,
  own: readonly string[],
  wanted: string | undefined,
  repositories: Repositories,
): JUnit {
  const [core = "", ...others] = Object.keys(PARTS[version]);
  const absent = [core, ...others].filter((part) => !holds(own, PARTS[version][part] as string));
  const ownRelease = own
    .map((jar) => /junit.jupiter.api.(\d[\d.]*\d)/.exec(jar)?.[1])
    .find(Boolean);
  const near = repositories
    .versionsNear(artifactOf(`${core}:${wanted ?? ""}`))
    .filter((release) => !release.startsWith("3."));
  const releases = ownRelease && version === "5" ? [ownRelease] : near;
  const choices = (releases.length > 0 ? releases : [wanted]).map((release): JUnit => {
    const parts = absent.map((part) => partIn(release, part));
    const jars = parts.map((part) => jarOf(part, repositories));
    const lacking = parts.filter(({ name }, i) => !jars[i] && !name.endsWith("-params"));
    return { release, jars: jars.flatMap((jar) => jar ?? []), lacking };
  });
  return choices.find(({ lacking }) => lacking.length === 0) ?? (choices[0] as JUnit);
}

/** Jupiter 5.10.2 goes with Platform 1.10.2, and from 6 on both have one number. */
function partIn(release: string | undefined, part: string): Artifact {
  const version = part.includes("platform") ? release?.replace(/^5\./, "1.") : release;
  return { ...artifactOf(part), version };
}

function jarOf(part: Artifact, repositories: Repositories): string | undefined {
  const minorOf = (version = ""): string => version.split(".", 2).join(".").replace(/^1\./, "5.");
  const all = repositories
    .versionsNear(part)
    .map((version) => repositories.fileOf({ ...part, version }, "jar") as string);
  const releaseOf = (jar: string): string => minorOf(/-(\d.*)\.jar$/.exec(basename(jar))?.[1]);
  const release = minorOf(part.version);
  const fitting = all.find((jar) => releaseOf(jar) === release);
  if (fitting || !LAUNCHER.endsWith(part.name) || compareVersions(release, STRICT_RELEASE) >= 0)
    return fitting;
  // Gradle 8 fetches no launcher, as it runs tests with an older one of its own.
  const ofGradle = repositories.gradlePlugins().filter((jar) => jar.includes(part.name));
  return [...ofGradle, ...all].find((jar) => compareVersions(releaseOf(jar), release) <= 0);
}
