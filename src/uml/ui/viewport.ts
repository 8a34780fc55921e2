import { drag, type D3DragEvent } from "d3-drag";
import { select } from "d3-selection";
import { zoom, zoomIdentity, type ZoomTransform } from "d3-zoom";
import type { Point } from "../../moldable/drawing.js";
import { counted } from "../../moldable/label.js";
import { TEXT_SIZE } from "../picture/page.js";
import { withRemarks } from "../picture/remarks.js";
import { toSvg } from "../writing/svg.js";
import type { DrawnDiagram } from "./diagram-state.js";

const SVG = "http://www.w3.org/2000/svg";
const STEP = 1.4;
/** Pixels to the unit. A diagram opens with members of at least 11 pixels. */
const SCALE = { readable: 11 / TEXT_SIZE, largestAtFirst: 1.5, most: 5 };
/** A pointer that moves fewer pixels than this is clicking. */
const SLACK = 4;
const HEAD_HEIGHT = 40;
const KEY_STEP = 40;
const KEY_WAYS: Record<string, Point> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

/** What the reader can do to the box of a class. */
export interface BoxActions {
  choose(id: string): void;
  move(id: string, way: Point): void;
}

type Drag = D3DragEvent<SVGElement, unknown, { x: number; y: number }>;

/**
 * Shows a diagram that can be scrolled and magnified, and whose classes can be clicked and dragged.
 * The browser does the scrolling, so the wheel, the keys and one finger work as everywhere.
 */
export class Viewport {
  readonly element = Object.assign(document.createElement("div"), { className: "uml-scroller" });
  private readonly svg = this.element.appendChild(document.createElementNS(SVG, "svg"));
  private readonly zoom = zoom<HTMLDivElement, unknown>()
    .clickDistance(SLACK)
    .filter((event) => this.isGesture(event))
    .on("zoom", ({ transform, sourceEvent }) => {
      this.isScaleKept ||= !!sourceEvent && transform.k !== this.transform.k;
      this.follow(transform);
    });
  /** Its scale is the diagram's. Of its offset only the changes count, as scrolling passes it by. */
  private transform = zoomIdentity;
  private shown?: DrawnDiagram;
  /** Once the reader has zoomed or dragged, the scale no longer follows the diagram and the room. */
  private isScaleKept = false;
  /** Whether the scale is to show all of the diagram, even if that cannot be read. */
  private showsAll = false;

  constructor(private readonly actions: BoxActions) {
    const { element, svg } = this;
    svg.role = "group";
    select(element).call(this.zoom).on("dblclick.zoom", null);
    element.addEventListener("click", (event) => {
      const id = classAt(event);
      if (id) actions.choose(id);
    });
    element.addEventListener("keydown", (event) => {
      const [id, way] = [classAt(event), KEY_WAYS[event.key]];
      if (id && way && event.shiftKey) this.move(id, way);
      else if (id && (event.key === "Enter" || event.key === " ")) actions.choose(id);
      else return;
      event.preventDefault();
    });
    new ResizeObserver(() => this.rescale()).observe(element, { box: "border-box" });
  }

  /** Shows a diagram. While it is of the same project, the reader keeps their zoom and focus. */
  show(drawn: DrawnDiagram): void {
    const { scene, model, project } = drawn;
    const [before, [left, top]] = [this.shown, this.corner];
    const focused = [...this.boxes()].find((box) => box === document.activeElement)?.dataset.class;
    const { remarks = [] } = project;
    const picture = new DOMParser().parseFromString(
      toSvg(withRemarks(scene, remarks)),
      "image/svg+xml",
    ).documentElement;
    picture.querySelector("title")?.remove();
    for (const name of ["viewBox", "font-family", "stroke-linejoin", "style"]) {
      this.svg.setAttribute(name, picture.getAttribute(name) ?? "");
    }
    this.svg.ariaLabel = scene.title;
    this.svg.replaceChildren(...picture.children);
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
    this.shown = drawn;
    const isSame = project.id === before?.project.id;
    this.isScaleKept &&= isSame;
    this.showsAll &&= isSame;
    this.rescale();
    if (!isSame) return this.element.scrollTo(0, 0);
    // A box that is dragged past the top or the left edge must not push the others away.
    const [[x, y], [lastX, lastY]] = [scene.origin ?? [0, 0], before.scene.origin ?? [0, 0]];
    const { k } = this.transform;
    if (this.isScaleKept) this.scrollCornerTo([left + k * (lastX - x), top + k * (lastY - y)]);
  }

  /** Marks the class with an id, and no other. */
  mark(id: string | undefined): void {
    for (const box of this.boxes()) box.classList.toggle("is-open", box.dataset.class === id);
  }

  /** Magnifies by some steps, or for a negative number shrinks. */
  magnify(steps: number): void {
    this.isScaleKept = true;
    this.zoom.scaleBy(select(this.element), STEP ** steps, this.middle);
  }

  /** Shows the whole diagram, however small that makes it. */
  showAll(): void {
    this.isScaleKept = false;
    this.showsAll = true;
    this.rescale();
  }

  /** The scales at which the diagram is as wide as its room, and as high. */
  private get fittingScales(): [number, number] {
    const { width = 1, height = 1 } = this.shown?.scene ?? {};
    const { clientWidth, offsetHeight } = this.element;
    return [(clientWidth - 1) / width, (offsetHeight - 1) / height];
  }

  /** At first a diagram is whole if it can be read so. Otherwise it fills the width, or is wider. */
  private rescale(): void {
    if (this.element.clientWidth === 0) return;
    const [across, down] = this.fittingScales;
    const whole = Math.min(across, down);
    const filling =
      this.showsAll || whole >= SCALE.readable ? whole : Math.max(across, SCALE.readable);
    const scale = this.isScaleKept ? this.transform.k : Math.min(filling, SCALE.largestAtFirst);
    this.zoom.scaleExtent([Math.min(whole, scale, SCALE.readable), SCALE.most]);
    this.zoom.scaleTo(select(this.element), scale, [0, 0]);
  }

  /** Takes one step of a gesture. */
  private follow(next: ZoomTransform): void {
    const corner = next.apply(this.transform.invert([...this.corner]));
    const { width = 0, height = 0 } = this.shown?.scene ?? {};
    this.transform = next;
    select(this.svg)
      .attr("width", width * next.k)
      .attr("height", height * next.k);
    this.scrollCornerTo(corner);
  }

  /** Where the top left corner of the diagram is, counted from that of its room. */
  private get corner(): Point {
    const [inner, outer] = [this.svg.getBoundingClientRect(), this.element.getBoundingClientRect()];
    return [inner.x - outer.x, inner.y - outer.y];
  }

  private get middle(): [number, number] {
    return [this.element.clientWidth / 2, this.element.clientHeight / 2];
  }

  private scrollCornerTo([x, y]: Point): void {
    this.element.scrollTo(-x, -y);
  }

  private move(id: string, way: Point): void {
    this.isScaleKept = true;
    this.actions.move(id, way);
  }

  /** The box follows the mouse or a finger at once, and its arrows follow when it is laid out again. */
  private makeDraggable(box: SVGElement): void {
    const home = box.getAttribute("transform") ?? "";
    const wayOf = ({ x, y, subject }: Drag): Point => [x - subject.x, y - subject.y];
    let isPinched = false;
    const dragging = drag<SVGElement, unknown>()
      .touchable(true)
      .filter((event) => ("touches" in event ? this.isGrip(event, box) : event.button === 0))
      .clickDistance(SLACK)
      .on("start", () => (isPinched = false))
      .on("drag", (event: Drag) => {
        isPinched ||= event.sourceEvent.touches?.length > 1;
        box.setAttribute("transform", isPinched ? home : `${home} translate(${wayOf(event)})`);
      })
      .on("end", (event: Drag) => {
        const isFar = Math.hypot(...wayOf(event)) * this.transform.k > SLACK;
        const isGivenUp = isPinched || event.sourceEvent.type === "touchcancel";
        if (isFar && !isGivenUp) this.move(box.dataset.class ?? "", wayOf(event));
        else box.setAttribute("transform", home);
      });
    // A drag stops the scrolling by itself, and any other touch on the box is to scroll.
    select(box).call(dragging).style("touch-action", null);
  }

  /** A large box leaves little else by which to scroll, so a finger takes it only by its name. */
  private isGrip({ touches: [finger, ...others] }: TouchEvent, box: SVGElement): boolean {
    if (!finger || others.length > 0) return false;
    const { top, width, height } = box.getBoundingClientRect();
    const isLarge = width * height > (this.element.clientWidth * this.element.clientHeight) / 4;
    return !isLarge || finger.clientY < top + HEAD_HEIGHT * this.transform.k;
  }

  private boxes(): NodeListOf<SVGElement> {
    return this.svg.querySelectorAll("[data-class]");
  }

  /** Ctrl with the wheel and two fingers zoom, and the mouse drags the paper but not a scroll bar. */
  private isGesture(event: MouseEvent | TouchEvent): boolean {
    if (event.type === "wheel") return event.ctrlKey || event.metaKey;
    if ("touches" in event) return event.touches.length > 1;
    return event.button === 0 && event.target !== this.element;
  }
}

function classAt({ target }: Event): string | undefined {
  return (target as Element).closest<SVGElement>("[data-class]")?.dataset.class;
}
