// What the JVM that records a program is told.
import { InputError } from "../../../input/input-error.js";
import { listed } from "../../../input/schema.js";
import { simpleName } from "../description.js";

/** The recorder reads the insides of collections, to find a change without comparing all their items. */
export const OPENED_PACKAGES = [
  ...["java.lang", "java.util", "java.util.concurrent", "java.util.concurrent.atomic"],
  ...["java.util.function", "java.time.format", "jdk.internal.misc", "jdk.internal.reflect"],
].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`);

/** The optimising compiler would take longer than all but the longest runs gain by it. */
export const RECORDING_OPTIONS = [...OPENED_PACKAGES, "-XX:TieredStopAtLevel=1"];

/** The classes that `--skip` means: those that are called so or lie in such a package, and their inner ones. */
export function skippedClasses(wanted: readonly string[], classes: readonly string[]): Set<string> {
  const skipped = new Set(
    wanted.flatMap((name) => {
      const part = `.${name.replace(/\.(java|\*)$/, "").replaceAll("$", ".")}.`;
      const found = classes.filter((each) => `.${each.replaceAll("$", ".")}.`.includes(part));
      if (found.length > 0) return found;
      const outer = classes.filter((each) => !each.includes("$")).map(simpleName);
      throw new InputError(
        `--skip ${name}: there is no such class or package; use ${listed(outer)}`,
      );
    }),
  );
  if (wanted.length > 0 && skipped.size === classes.length)
    throw new InputError(`--skip ${wanted.join(",")} leaves no class that takes steps`);
  return skipped;
}
