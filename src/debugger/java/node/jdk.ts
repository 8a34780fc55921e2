import { existsSync, realpathSync } from "node:fs";
import { spawnSync } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { InputError } from "../../../input/input-error.js";

const OLDEST = 17;
const SUFFIX = process.platform === "win32" ? ".exe" : "";

/** For every JVM that we start. Before JDK 18, Windows would not take text to be UTF-8. */
export const JVM_OPTIONS = [
  ...["-XX:+UseSerialGC", "-XX:-UsePerfData"],
  ...["file", "stdout", "stderr", "sun.stderr"].map((name) => `-D${name}.encoding=UTF-8`),
];

/** A Java Development Kit. */
export interface Jdk {
  readonly java: string;
  readonly javac: string;
  /** Such as 17. */
  readonly version: number;
  /** Its own words for its exact version. */
  readonly release: string;
}

/** The first JDK that is new enough: that of JAVA_HOME, or else one on the PATH. */
export function findJdk({ JAVA_HOME, PATH = "" } = process.env): Jdk {
  const folders = [...(JAVA_HOME ? [`${JAVA_HOME}/bin`] : []), ...PATH.split(delimiter)];
  let older = "";
  for (const folder of folders.filter(Boolean)) {
    // Windows keeps the quotes that a variable was set with.
    const link = join(folder.replaceAll('"', ""), `javac${SUFFIX}`);
    if (!existsSync(link)) continue;
    const javac = realpathSync(link);
    const java = join(dirname(javac), `java${SUFFIX}`);
    const { stderr } = spawnSync(java, ["-fullversion"], { encoding: "utf8" });
    const [release = "", major] = /version "(?:1\.)?(\d+).*/.exec(stderr ?? "") ?? [];
    const version = Number(major);
    if (version >= OLDEST) return { java, javac, version, release };
    if (version) older ||= ` The one in ${folder} is version ${version}.`;
  }
  throw new InputError(
    `Java needs a JDK, ${OLDEST} or later, and neither JAVA_HOME nor the PATH leads to one.${older}` +
      " Install one, or set JAVA_HOME to the folder of the one that your IDE uses.",
  );
}

/** The class path travels in the environment, as Windows has a short command line. */
export function environmentWith(classPath: readonly string[]): NodeJS.ProcessEnv {
  const { env, platform } = process;
  // Without a locale, the JVM cannot open a file whose name has an accent.
  const hasNoLocale =
    platform === "linux" && /^(C|POSIX)?$/.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "");
  return {
    ...env,
    ...(hasNoLocale && { LC_ALL: "C.UTF-8" }),
    CLASSPATH: classPath.join(delimiter),
  };
}
