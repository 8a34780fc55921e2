// A diagram of a run as an element, and as files. It is loaded when the first one is asked for.
import { download, fileNameFor, pngOf } from "../../../ui/download.js";
import { notify } from "../../../ui/notice.js";
import type { DiagramScene } from "../../../uml/picture/scene.js";
import { worker } from "../../../uml/ui/worker-client.js";
import { toSvg } from "../../../uml/writing/svg.js";
import { adviceOnText, sceneOf, TEXT_FORMATS, type RunDiagram } from "../../diagrams/formats.js";
import { messagesIn } from "../../diagrams/messages.js";

type Content = BlobPart | Promise<BlobPart>;
type Format = readonly [ending: string, type: string, contentOf: (drawn: Picture) => Content];
type Picture = Pick<Drawn, "diagram" | "scene">;

const FORMATS = {
  PDF: ["pdf", "application/pdf", async ({ scene }) => new Uint8Array(await worker().pdf(scene))],
  PNG: ["png", "image/png", ({ scene }) => pngOf(toSvg(scene))],
  SVG: ["svg", "image/svg+xml", ({ scene }) => toSvg(scene)],
  Mermaid: ["mmd", "text/plain", ({ diagram }) => TEXT_FORMATS.mermaid(diagram)],
  PlantUML: ["puml", "text/plain", ({ diagram }) => TEXT_FORMATS.plantuml(diagram)],
  JSON: ["json", "application/json", ({ diagram }) => TEXT_FORMATS.json(diagram)],
} satisfies Record<string, Format>;

/** A diagram that is ready to be shown. */
export interface Drawn {
  readonly diagram: RunDiagram;
  readonly scene: DiagramScene;
  readonly element: Element;
  readonly formats: readonly string[];
  /** Marks the innermost message that is under way at a step. */
  mark(step: number): void;
  save(format: string): Promise<void>;
}

/** Lays a diagram out. A click on a message, or Enter, goes to its step. */
export async function draw(diagram: RunDiagram, goTo: (step: number) => void): Promise<Drawn> {
  const scene = await sceneOf(diagram, (boxes) => worker().layOut(boxes));
  const element = new DOMParser().parseFromString(toSvg(scene), "image/svg+xml").documentElement;
  element.querySelector("title")?.remove();
  Object.assign(element, { role: "group", ariaLabel: scene.title });
  const messages = diagram.kind === "sequence" ? messagesIn(diagram.items) : [];
  const arrows = messages.length > 0 ? element.querySelectorAll<SVGElement>("[data-class]") : [];
  for (const arrow of arrows) {
    const go = (): void => goTo(Number(arrow.dataset.class));
    const onkeydown = ({ key }: KeyboardEvent): void => void (key === "Enter" && go());
    Object.assign(arrow, { role: "link", tabIndex: 0, onclick: go, onkeydown });
  }
  return {
    diagram,
    scene,
    element,
    formats: Object.keys(FORMATS),
    mark(step) {
      const current = messages.findLast((it) => it.step <= step && step <= it.lastStep);
      for (const arrow of arrows)
        arrow.ariaCurrent = String(arrow.dataset.class === `${current?.step}`);
    },
    async save(format) {
      const [ending, type, contentOf] = FORMATS[format as keyof typeof FORMATS];
      download(fileNameFor(scene.title, ending), await contentOf({ diagram, scene }), type);
      const remedy = "choose a smaller depth or fewer classes, or save it as SVG";
      for (const warning of adviceOnText(diagram, format.toLowerCase(), remedy))
        notify(`Saved, but ${warning}.`);
    },
  };
}
