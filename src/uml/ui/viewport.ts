import { drag, type D3DragEvent } from "d3-drag";
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Point } from "../../moldable/drawing.js";
import { counted } from "../../moldable/label.js";
import { withRemarks } from "../picture/remarks.js";
import { toSvg } from "../writing/svg.js";
import type { DrawnDiagram } from "./diagram-state.js";

const SVG = "http://www.w3.org/2000/svg";
const STEP = 1.4;
/** A pointer that moves fewer pixels than this is clicking. */
const SLACK = 4;
const KEY_STEP = 40;
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** What the reader can do to the box of a class. */
export interface BoxActions {
  choose(id: string): void;
  move(id: string, way: Point): void;
}

type Drag = D3DragEvent<SVGElement, unknown, { x: number; y: number }>;

/** Shows a diagram that can be moved and magnified, and whose classes can be clicked and dragged. */
export class Viewport {
  readonly element = document.createElementNS(SVG, "svg");
  private readonly canvas = this.element.appendChild(document.createElementNS(SVG, "g"));
  private readonly zoom = zoom<SVGSVGElement, unknown>()
    .scaleExtent([1, 40])
    .clickDistance(SLACK)
    .filter((event) => this.isGesture(event))
    .on("zoom", ({ transform }) => this.canvas.setAttribute("transform", String(transform)));

  private shown?: DrawnDiagram;

  constructor(private readonly actions: BoxActions) {
    const { element } = this;
    select(element).attr("role", "group").call(this.zoom).on("dblclick.zoom", null);
    element.addEventListener("click", (event) => {
      const id = classAt(event);
      if (id) actions.choose(id);
    });
    element.addEventListener("keydown", (event) => {
      const id = classAt(event);
      const [x, y] = PANS[event.key]?.map((step) => step * KEY_STEP) ?? [];
      if (x !== undefined && y !== undefined) {
        if (id && event.shiftKey) actions.move(id, [-x, -y]);
        else this.zoom.translateBy(select(element), x, y);
      } else if (id && (event.key === "Enter" || event.key === " ")) actions.choose(id);
      else return;
      event.preventDefault();
    });
  }

  /** Shows a diagram. While it is of the same project, the reader keeps their zoom and focus. */
  show(drawn: DrawnDiagram): void {
    const { scene, model, project } = drawn;
    const focused = [...this.boxes()].find((box) => box === document.activeElement)?.dataset.class;
    const { remarks = [] } = project;
    const picture = new DOMParser().parseFromString(
      toSvg(withRemarks(scene, remarks)),
      "image/svg+xml",
    ).documentElement;
    picture.querySelector("title")?.remove();
    for (const name of ["viewBox", "font-family", "stroke-linejoin", "style"]) {
      this.element.setAttribute(name, picture.getAttribute(name) ?? "");
    }
    this.element.setAttribute("aria-label", scene.title);
    this.element.style.setProperty("--natural-height", `${scene.height * 1.25}px`);
    this.element.style.setProperty("--shape", `${scene.width} / ${scene.height}`);
    this.canvas.replaceChildren(...picture.children);
    const names = new Map(model.classes.map(({ id, name }) => [id, name]));
    for (const box of this.boxes()) {
      const hints = remarks.filter(({ classId }) => classId === box.dataset.class).length;
      select(box)
        .attr("role", "button")
        .attr("tabindex", 0)
        .attr("aria-label", `Inspect ${names.get(box.dataset.class ?? "")}`)
        .attr("aria-description", hints > 0 ? counted(hints, "hint") : null);
      this.makeDraggable(box);
      if (box.dataset.class === focused) box.focus({ preventScroll: true });
    }
    this.zoom.translateExtent([
      [0, 0],
      [scene.width, scene.height],
    ]);
    if (project.id === this.shown?.project.id) this.magnify(0);
    else this.fit();
    this.shown = drawn;
  }

  /** Marks the class with an id, and no other. */
  mark(id: string | undefined): void {
    for (const box of this.boxes()) box.classList.toggle("is-open", box.dataset.class === id);
  }

  /** Magnifies by some steps, or for a negative number shrinks. */
  magnify(steps: number): void {
    this.zoom.scaleBy(select(this.element), STEP ** steps);
  }

  /** Shows the whole diagram again. */
  fit(): void {
    this.zoom.transform(select(this.element), zoomIdentity);
  }

  /** The box follows the mouse at once, and its arrows follow when it is laid out again. */
  private makeDraggable(box: SVGElement): void {
    const home = box.getAttribute("transform") ?? "";
    const wayOf = ({ x, y, subject }: Drag): Point => [x - subject.x, y - subject.y];
    const dragging = drag<SVGElement, unknown>()
      .touchable(false)
      .clickDistance(SLACK)
      .on("drag", (event: Drag) =>
        box.setAttribute("transform", `${home} translate(${wayOf(event)})`),
      )
      .on("end", (event: Drag) => {
        const pixels = Math.hypot(...wayOf(event)) * (this.canvas.getScreenCTM()?.a ?? 1);
        if (pixels > SLACK) this.actions.move(box.dataset.class ?? "", wayOf(event));
        else box.setAttribute("transform", home);
      });
    select(box).call(dragging);
  }

  private boxes(): NodeListOf<SVGElement> {
    return this.canvas.querySelectorAll("[data-class]");
  }

  /** The wheel alone, and one finger on a diagram that is seen whole, go on scrolling the page. */
  private isGesture(event: MouseEvent | TouchEvent): boolean {
    if (event.type === "wheel") return event.ctrlKey || event.metaKey;
    if ("touches" in event) return event.touches.length > 1 || zoomTransform(this.element).k > 1;
    return event.button === 0;
  }
}

function classAt({ target }: Event): string | undefined {
  return (target as Element).closest<SVGElement>("[data-class]")?.dataset.class;
}
