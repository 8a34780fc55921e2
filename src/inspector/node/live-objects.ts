// The timers are imported, as a test may have put fakes in place of the global ones.
import { performance } from "node:perf_hooks";
import { setTimeout } from "node:timers";
import { ObjectSource } from "../../moldable/object-source.js";
import type { Pane, PaneRequest, Path } from "../../moldable/presenting/presentation.js";
import { attempt } from "../../moldable/reflect.js";
import { seeingPrivateFields } from "../../moldable/standard-views/slots.js";
import { editedTitlesOf } from "../custom-views/custom-views.js";
import { privateFieldsOf } from "./private-fields.js";

const SHORTEST_PAUSE_MILLISECONDS = 300;

/** How many times as long as the last comparison the program is left alone after it. */
const PAUSE_FACTOR = 20;
const WATCHED_PANES = 12;
const HIDES_SOURCE =
  "Your edit hides the view in the file. Reset, under Edit view, shows that again.";

/**
 * The objects of a running Node program, with their private fields. They change unannounced, so the
 * panes that were shown last are worked out again from time to time, and compared.
 */
export class LiveObjects extends ObjectSource {
  private readonly shown = new Map<string, { request: PaneRequest; pane: string }>();
  private isWatching = false;

  override presentNow(request: PaneRequest): Pane {
    const pane = this.paneFor(request);
    const isDownload = Object.values(request.settings ?? {}).some(({ whole }) => whole);
    if (!isDownload) this.watch(request, pane);
    return pane;
  }

  override resolve(path: Path): ReturnType<ObjectSource["resolve"]> {
    return seeingPrivateFields(privateFieldsOf, () => super.resolve(path));
  }

  override changed(root?: unknown): void {
    // Whoever is told asks again for what they still show.
    this.shown.clear();
    super.changed(root);
  }

  protected override look(): void {
    seeingPrivateFields(privateFieldsOf, () => super.look());
  }

  protected paneFor(request: PaneRequest): Pane {
    const pane = seeingPrivateFields(privateFieldsOf, () => super.presentNow(request));
    if (!request.customViews?.length) return pane;
    const edited = attempt(() => editedTitlesOf(this.resolve(request.path).found?.value), []);
    return { ...pane, edited, note: edited.includes(pane.view) ? HIDES_SOURCE : undefined };
  }

  private watch(request: PaneRequest, pane: Pane): void {
    const key = JSON.stringify([request.path, request.view, request.settings]);
    this.shown.delete(key);
    this.shown.set(key, { request, pane: JSON.stringify(pane) });
    const [oldest = key] = this.shown.keys();
    if (this.shown.size > WATCHED_PANES) this.shown.delete(oldest);
    if (!this.isWatching) this.compareAfter(SHORTEST_PAUSE_MILLISECONDS);
  }

  private compareAfter(pause: number): void {
    this.isWatching = true;
    setTimeout(() => {
      const start = performance.now();
      attempt(() => this.compare(), undefined);
      const cost = performance.now() - start;
      this.compareAfter(Math.max(SHORTEST_PAUSE_MILLISECONDS, cost * PAUSE_FACTOR));
    }, pause).unref();
  }

  private compare(): void {
    if (this.shown.size === 0) return;
    this.look();
    const isStale = [...this.shown.values()].some(
      ({ request, pane }) => JSON.stringify(this.paneFor(request)) !== pane,
    );
    if (isStale) this.changed();
  }
}
