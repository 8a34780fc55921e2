import { join } from "node:path";
import { Application, JSX, type ProjectReflection } from "typedoc";
import { portableModulesIn } from "../bundles/module-manifest.js";
import { API_INTRODUCTION, ROOT, SOURCE } from "../paths.js";

/** The public entry points, then the layers that the course teaches from. */
const DOCUMENTED = ["*.ts", ...portableModulesIn("moldable", "games", "referee", "course")];

/** Writes the TypeDoc reference into a folder. An undocumented export is an error. */
export async function writeApiReference(folder: string): Promise<void> {
  const application = await Application.bootstrap({
    name: "Boardglass API",
    entryPoints: DOCUMENTED.map((glob) => `${SOURCE.replaceAll("\\", "/")}/${glob}`),
    tsconfig: join(ROOT, "tsconfig.json"),
    readme: API_INTRODUCTION,
    customCss: join(SOURCE, "site", "api", "api-reference.css"),
    disableSources: true,
    skipErrorChecking: true,
    logLevel: "Warn",
    validation: { notExported: false, invalidLink: true },
  });
  // TypeDoc's own `navigationLinks` are not made relative to each page.
  application.renderer.hooks.on("content.begin", (page) =>
    JSX.createElement(
      "a",
      { class: "course", href: page.relativeURL("../") },
      "← Back to the course",
    ),
  );
  const project = await application.convert();
  if (project) application.validate(project);
  if (!project || application.logger.hasErrors() || application.logger.hasWarnings()) {
    throw new Error("The API reference has faults; see above.");
  }
  const missing = undocumentedExports(project);
  if (missing.length > 0)
    throw new Error(`These exports need a doc comment: ${missing.join(", ")}`);
  await application.generateDocs(project, folder);
}

/** TypeDoc's own check would also demand a comment on every `toString`. */
function undocumentedExports(project: ProjectReflection): string[] {
  return (project.children ?? [])
    .flatMap((module) => module.children ?? [])
    .filter((each) => !each.isReference() && !each.comment && !each.signatures?.[0]?.comment)
    .map((each) => each.getFriendlyFullName());
}
