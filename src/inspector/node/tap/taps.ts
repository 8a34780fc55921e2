import { relative } from "node:path";
// The clock is imported, as a test may have put a fake in place of the global one.
import { performance } from "node:perf_hooks";
import { counted, labelOf } from "../../../moldable/label.js";
import type { Pane, PaneRequest } from "../../../moldable/presenting/presentation.js";
import { action, actions, type Action } from "../../../moldable/tools.js";
import { table, views, type View } from "../../../moldable/view.js";
import { DeepState } from "./deep-state.js";
import { LiveObjects } from "../live-objects.js";
import { placesIn } from "../stack.js";

const MAX_TAPS = 200;
const TITLE = "Taps";

/** One call of `tap`. It holds the value itself, and knows how that was at the time. */
class Tap {
  readonly label: string;
  readonly hasChanged: () => boolean;
  private readonly isComparable: boolean;
  private readonly moment = performance.timeOrigin + performance.now();

  constructor(
    readonly number: number,
    readonly value: unknown,
    name: string | undefined,
    private readonly trace: { stack?: string },
  ) {
    // The label comes first, as a `toString` may fill a cache, which is no change.
    const label = labelOf(value);
    const state = new DeepState(value);
    this.label = name ? `${name}: ${label}` : label;
    this.hasChanged = () => labelOf(value) !== label || state.hasChanged();
    this.isComparable = state.isWhole;
  }

  get time(): string {
    const date = new Date(this.moment);
    return `${date.toTimeString().slice(0, 8)}.${String(date.getMilliseconds()).padStart(3, "0")}`;
  }

  get place(): string {
    const [place] = placesIn(String(this.trace.stack));
    return place ? relative(".", place).replace(/(:\d+):\d+$/, "$1") : "";
  }

  get since(): string {
    if (this.hasChanged()) return "changed";
    return this.isComparable ? "" : "too large to tell";
  }
}

/** The latest values that a program has tapped. */
export class Taps {
  /** While the program waits: what lets it go on. */
  readonly waiting: (() => void)[] = [];
  private readonly latest: Tap[] = [];
  private count = 0;

  /** @param trace Has the stack of the call, from the caller on. */
  add(value: unknown, name: string | undefined, trace: { stack?: string }): void {
    this.latest.unshift(new Tap(++this.count, value, name, trace));
    if (this.latest.length > MAX_TAPS) this.latest.pop();
  }

  /** What a pane that was reached through a tap must say about it. */
  noteOn(key: string | undefined): string | undefined {
    const tap = this.latest.find(({ number }) => String(number) === key);
    const since = tap?.since;
    if (!since) return undefined;
    const verb = since === "changed" ? "has changed" : "is large, and may have changed";
    return `This ${verb} since its tap at ${tap.time} (${tap.label}).`;
  }

  toString(): string {
    const all = counted(this.count, "tap");
    return this.count > MAX_TAPS ? `The last ${MAX_TAPS} of ${all}` : all;
  }

  [views](): View[] {
    const list = table(TITLE, () => this.latest, {
      "#": (tap) => tap.number,
      Label: (tap) => tap.label,
      Time: (tap) => tap.time,
      Place: (tap) => tap.place,
      Since: (tap) => tap.since,
    });
    const linkOf = ({ number, value }: Tap): object => ({ key: String(number), value });
    return [Object.assign(list, { linkOf })];
  }

  [actions](): Action[] {
    const resume = (): void => this.waiting.splice(0).forEach((each) => each());
    return this.waiting.length > 0 ? [action("Let the program go on", resume)] : [];
  }
}

/** Presents some taps. The pane of a tapped value says if that has changed. */
export class TappedObjects extends LiveObjects {
  constructor(private readonly taps: Taps) {
    super(taps);
  }

  protected override paneFor(request: PaneRequest): Pane {
    const pane = super.paneFor(request);
    const [step, ...further] = request.path;
    const isTapped = step && "view" in step && step.view === TITLE && further.length === 0;
    return { ...pane, note: (isTapped && this.taps.noteOn(step.keys[0])) || pane.note };
  }
}
