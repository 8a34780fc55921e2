// Either diagram of a run as text, or as a picture.
import { adviceOnMermaidLength } from "../../uml/advice.js";
import type { Diagram } from "../../uml/diagram.js";
import type { DiagramScene } from "../../uml/picture/scene.js";
import { toMermaid } from "../../uml/writing/mermaid.js";
import { notationOf, objectsToPlantUml } from "./objects-notation.js";
import type { ObjectDiagram } from "./objects.js";
import { drawSequence } from "./sequence-picture.js";
import { sequenceToMermaid, sequenceToPlantUml } from "./sequence-text.js";
import type { Sequence } from "./sequence.js";

/** A diagram of a run. */
export type RunDiagram = Sequence | ObjectDiagram;

/** The writers of the formats that are text. */
export const TEXT_FORMATS = {
  mermaid: (diagram: RunDiagram): string =>
    diagram.kind === "sequence" ? sequenceToMermaid(diagram) : toMermaid(notationOf(diagram)),
  plantuml: (diagram: RunDiagram): string =>
    diagram.kind === "sequence" ? sequenceToPlantUml(diagram) : objectsToPlantUml(diagram),
  markdown: (diagram: RunDiagram): string =>
    `\`\`\`mermaid\n${TEXT_FORMATS.mermaid(diagram)}\`\`\`\n`,
  json: (diagram: RunDiagram): string => `${JSON.stringify({ format: 1, ...diagram }, null, 2)}\n`,
};

/** A warning if a diagram is too long for Mermaid, and the format is one that Mermaid draws. */
export function adviceOnText(diagram: RunDiagram, format: string, remedy: string): string[] {
  const isForMermaid = format === "mermaid" || format === "markdown";
  return isForMermaid ? adviceOnMermaidLength(TEXT_FORMATS.mermaid(diagram), remedy) : [];
}

/** A diagram as a picture. A page lays boxes out in a worker, and so says how. */
export async function sceneOf(
  diagram: RunDiagram,
  layOut: (diagram: Diagram) => Promise<DiagramScene>,
): Promise<DiagramScene> {
  return diagram.kind === "sequence" ? drawSequence(diagram) : layOut(notationOf(diagram));
}
