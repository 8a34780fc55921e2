import { dirname, relative, sep } from "node:path";
import { findUp } from "./gradle.js";
import { coordinatesOf, type Artifact } from "./repositories.js";

/** A sentence with the one command that fetches what is missing. */
export function howToFetch([first]: readonly Artifact[], buildFile?: string): string {
  if (!buildFile) {
    const coordinates = first && coordinatesOf({ ...first, version: first.version ?? "RELEASE" });
    return `Put the jars into lib/, or run: mvn dependency:get "-Dartifact=${coordinates}"`;
  }
  const folder = relative(".", dirname(buildFile));
  const toolOf = (name: string): string => {
    const wrapper = findUp(dirname(buildFile), `${name}w`);
    return wrapper ? `.${sep}${relative(".", wrapper)}` : name;
  };
  const isLauncher = first?.name === "junit-platform-launcher";
  if (buildFile.endsWith(".xml")) {
    const goal = isLauncher
      ? `dependency:get "-Dartifact=${coordinatesOf(first)}"`
      : "dependency:resolve";
    return `To fetch what the build names, run: ${toolOf("mvn")}${folder && ` -f "${folder}"`} ${goal}`;
  }
  const command = `${toolOf("gradle")}${folder && ` -p "${folder}"`} build`;
  return isLauncher
    ? `Add testRuntimeOnly("${coordinatesOf(first)}") to the build's dependencies, and run: ${command}`
    : `To fetch what the build names, run: ${command}`;
}
