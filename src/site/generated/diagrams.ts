// Writes the class diagrams of this project into diagrams/. With `--check` it writes nothing, and
// fails if they are stale.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../../node/files.js";
import { exportScene } from "../../uml/node/render.js";
import { adviceOnPicture } from "../../uml/advice.js";
import { layOut } from "../../uml/picture/layout.js";
import { toMermaid } from "../../uml/writing/mermaid.js";
import { toSvg } from "../../uml/writing/svg.js";
import { diagramFor, LUDO, OWN_PACKAGES, type OwnPackage } from "./own-packages.js";
import { ROOT } from "../paths.js";

const FOLDER = join(ROOT, "diagrams");
const HAND_IN = {
  ...LUDO,
  file: "initial_class_diagram_ex5",
  title: "Ludo, with the classes still to come",
};
const isCheck = process.argv.includes("--check");

/** Brings one diagram's files up to date, and tells whether they were so already. */
async function refresh(part: OwnPackage, planned: readonly string[] = []): Promise<boolean> {
  const diagram = await diagramFor(part, planned);
  const scene = await layOut(diagram);
  const remedy = "leave more out in src/site/generated/own-packages.ts";
  for (const warning of adviceOnPicture(scene, remedy))
    console.error(`warning: ${part.file}: ${warning}`);

  const pathOf = (ending: string): string => join(FOLDER, `${part.file}.${ending}`);
  const texts = Object.entries({ mmd: toMermaid(diagram), svg: toSvg(scene) });
  // Compressed bytes may differ between releases of Node, so the SVG vouches for the PNG and PDF.
  const binaries = ["png", "pdf"] as const;
  const holds = (path: string, text: string): boolean =>
    existsSync(path) && readFileSync(path, "utf8").replaceAll("\r\n", "\n") === text;
  const isCurrent =
    texts.every(([ending, text]) => holds(pathOf(ending), text)) &&
    binaries.map(pathOf).every(existsSync);
  if (isCurrent || isCheck) return isCurrent;

  for (const format of binaries) writeWhole(pathOf(format), await exportScene(scene, format));
  for (const [ending, text] of texts) writeWhole(pathOf(ending), text);
  return false;
}

const stale: string[] = [];
for (const part of OWN_PACKAGES) if (!(await refresh(part))) stale.push(part.file);
if (!(await refresh(HAND_IN, [join(FOLDER, "planned")]))) stale.push(HAND_IN.file);

if (stale.length === 0) console.error("The diagrams are current.");
else if (!isCheck) console.error(`Wrote ${stale.join(", ")} into diagrams/.`);
else {
  console.error(
    `Stale in diagrams/: ${stale.join(", ")}. Run npm run generate, and commit the result.`,
  );
  process.exitCode = 1;
}
