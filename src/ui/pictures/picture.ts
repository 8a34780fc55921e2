import { easeLinear, easeSinInOut } from "d3-ease";
import { select, type BaseType, type Selection } from "d3-selection";
import "d3-transition";
import type { Drawing, Glide, Mark, Point } from "../../moldable/drawing.js";
import type { Step } from "../../moldable/presenting/presentation.js";
import { ROOT_ATTRIBUTES, svgElement } from "../../moldable/pictures/svg.js";
import { enableArrowKeys, keepOneTabStop } from "./arrow-keys.js";

/** Something to do with a mark other than inspecting it, such as playing a move. */
export interface Gesture {
  readonly title: string;
  /** Whether both clicks of a double click count, as they do for turning a card. */
  readonly repeats?: boolean;
  run(): void;
}

/** What clicks in a picture do. */
export interface Clicks {
  open?(step: Step): void;
  /** The marks that do something else, by key. A right click still inspects what is under them. */
  readonly gestures?: ReadonlyMap<string, Gesture>;
}

type Group = Extract<Mark, { shape: "group" }>;

const SHIFT_MILLISECONDS = 180;

/** A way of more points than this is a curve, and is glided along without a pause at each. */
const MAX_HOPS = 8;

/** The one d3 renderer. It joins marks to elements by key, so what moves between drawings glides. */
export class Picture {
  readonly element = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  private readonly places = new WeakMap<Element, Point>();
  /** The mark that each element shows. Of a board's hundreds, a step changes only a few. */
  private drawn = new WeakMap<Element, Mark>();
  private clicks: Clicks = {};

  constructor() {
    const svg = select(this.element).classed("bg-picture", true);
    for (const [name, value] of Object.entries(ROOT_ATTRIBUTES)) svg.attr(name, value);
    svg.on("click contextmenu", (event: MouseEvent) => this.point(event));
    svg.on("keydown", (event: KeyboardEvent) => this.press(event));
    enableArrowKeys(this.element, "[role=button]");
  }

  /** Shows a drawing whose marks open steps, as `present` returns it. */
  draw({ width, height, marks }: Drawing, name: string, clicks: Clicks = {}): void {
    const mayClickDifferently =
      clicks.gestures || this.clicks.gestures || !clicks.open !== !this.clicks.open;
    if (mayClickDifferently) this.drawn = new WeakMap();
    this.clicks = clicks;
    const svg = select(this.element).attr("aria-label", name);
    const box = `0 0 ${width} ${height}`;
    // Setting the same size again would have every label laid out again.
    if (svg.attr("viewBox") !== box)
      svg
        .attr("viewBox", box)
        .attr("width", width)
        .classed("bg-compact", height <= width)
        .classed("bg-square", height === width);
    this.join(svg, marks);
    const hasButtons = keepOneTabStop(this.element, "[role=button]");
    svg.attr("role", hasButtons ? "group" : "img");
  }

  private join<Parent extends BaseType>(
    parent: Selection<Parent, unknown, null, undefined>,
    marks: readonly Mark[],
  ): void {
    const identify = (mark: Mark, index: number): string => `${mark.shape} ${mark.key ?? index}`;
    parent
      .selectChildren<SVGElement, Mark>(":not(title)")
      .data(marks, identify)
      .join((enter) => enter.append((mark) => this.create(mark)))
      .each((mark, index, elements) => this.update(elements[index] as SVGElement, mark));
  }

  private create(mark: Mark): SVGElement {
    return document.createElementNS("http://www.w3.org/2000/svg", svgElement(mark, "screen").tag);
  }

  private update(element: SVGElement, mark: Mark): void {
    const before = this.drawn.get(element);
    this.drawn.set(element, mark);
    if (isSameData(before, mark)) return;
    const { attributes, paint } = svgElement(mark, "screen");
    const selection = select<SVGElement, unknown>(element).attr("style", null);
    for (const [name, value] of Object.entries(paint)) selection.style(name, value);
    if (mark.shape === "group") {
      this.move(element, mark, String(attributes.transform));
      this.join(selection, mark.marks);
    } else {
      for (const [name, value] of Object.entries(attributes)) selection.attr(name, value);
      if (mark.shape === "label") selection.text(mark.text);
    }
    this.describe(element, mark);
  }

  private describe(element: SVGElement, mark: Mark): void {
    const gesture = this.gestureOf(mark);
    const opens = mark.opens !== undefined && this.clicks.open !== undefined;
    const name = gesture?.title ?? (opens ? `Inspect ${mark.name}` : mark.name);
    select(element)
      .attr("class", gesture ? "bg-plays" : opens ? "bg-opens" : mark.name ? "bg-named" : null)
      .attr("data-repeats", gesture?.repeats ? "" : null)
      .attr("role", gesture || opens ? "button" : null)
      .attr("aria-label", (gesture || opens) && name ? name : null)
      .selectChildren("title")
      .data(name ? [name] : [])
      .join("title")
      .text(String);
  }

  private move(element: SVGElement, mark: Group, transform: string): void {
    const from = this.places.get(element);
    this.places.set(element, mark.at);
    if (element.dataset.destination === transform) return;
    element.dataset.destination = transform;

    const selection = select(element).interrupt();
    const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const glide = from && mark.glide && glideFrom(from, mark.glide);
    if (!from || !element.isConnected || wantsStillness) {
      selection.attr("transform", transform);
    } else if (glide) {
      this.glide(element, mark, glide);
    } else {
      selection.transition().duration(SHIFT_MILLISECONDS).attr("transform", transform);
    }
  }

  private glide(element: SVGElement, { at, scale = 1 }: Group, glide: Glide): void {
    const way = [...glide.through.slice(0, -1), at];
    const hop = way.length <= MAX_HOPS ? easeSinInOut : easeLinear;
    select(element)
      .transition()
      .delay(glide.delay ?? 0)
      .duration(glide.duration)
      .ease(easeLinear)
      .attrTween("transform", () => (t) => `translate(${along(way, t, hop)}) scale(${scale})`);
  }

  private point(event: MouseEvent): void {
    const mark = markOf(event.target as Element);
    if (event.type === "click") return this.activate(mark);
    if (!mark || !this.gestureOf(mark)) return;
    const beneath = document.elementsFromPoint(event.clientX, event.clientY).map(markOf);
    event.preventDefault();
    this.inspect(beneath.find((each) => each?.opens !== undefined));
  }

  private press(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    this.activate(markOf(event.target as Element));
  }

  private activate(mark: Mark | undefined): void {
    const gesture = mark && this.gestureOf(mark);
    if (gesture) gesture.run();
    else this.inspect(mark);
  }

  private inspect(mark: Mark | undefined): void {
    if (mark?.opens) this.clicks.open?.(mark.opens as Step);
  }

  private gestureOf({ key }: Mark): Gesture | undefined {
    return key === undefined ? undefined : this.clicks.gestures?.get(key);
  }
}

/** Compares lists and plain objects by their parts. */
function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isData(one) || !isData(other)) return false;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => key in other && isSameData(one[key], other[key]))
  );
}

function isData(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || value?.constructor === Object;
}

function markOf(element: Element): Mark | undefined {
  const button = element.closest(".bg-picture [role=button]");
  return button ? select<Element, Mark>(button).datum() : undefined;
}

/** The part of a glide that begins where a group is, if any does. */
function glideFrom(from: Point, glide: Glide): Glide | undefined {
  if (!glide.isRoute) return isNear(from, glide.through[0]) ? glide : undefined;
  const start = glide.through.findLastIndex((point) => isNear(from, point));
  const legs = glide.through.length - 1 - start;
  if (start < 0 || legs < 1 || legs > 2 * MAX_HOPS) return undefined;
  return { through: glide.through.slice(start), duration: Math.max(2, legs) * glide.duration };
}

function isNear([x, y]: Point, other: Point | undefined): boolean {
  return other !== undefined && Math.hypot(x - other[0], y - other[1]) < 16;
}

/** The point at share `t` of a way, where each leg takes the same time. */
function along(way: readonly Point[], t: number, ease: (t: number) => number): Point {
  const leg = Math.max(0, Math.min(Math.floor(t * (way.length - 1)), way.length - 2));
  const [[x0, y0] = [0, 0], [x1, y1] = [x0, y0]] = way.slice(leg);
  const share = ease(t * (way.length - 1) - leg);
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}
