import { ChangeLog } from "./standard-views/changes.js";
import { Findings } from "./presenting/findings.js";
import type { Found } from "./kinds/kind.js";
import { labelOf } from "./label.js";
import { outcomeOf } from "./outcome.js";
import { childAt, present } from "./presenting/present.js";
import type {
  Content,
  Pane,
  PaneRequest,
  Path,
  Question,
  Source,
  Step,
} from "./presenting/presentation.js";
import { attempt, classNameOf, isObject } from "./reflect.js";
import { actionsOf, givenViewsOf, searchesOf } from "./registry.js";
import { Slots } from "./standard-views/slots.js";
import { viewsOf } from "./standard-views/standard-views.js";
import type { View } from "./view.js";

/** How many paths' last objects are remembered. */
const REMEMBERED_PATHS = 200;

/** Presents objects that live in the same program as this source. */
export class ObjectSource implements Source {
  private readonly listeners = new Set<() => void>();
  private readonly lastSeen = new Map<string, Found>();
  private log = new ChangeLog();

  constructor(private root: unknown) {
    this.look();
  }

  /** Tells inspectors that the objects have changed, or that another root took their place. */
  changed(root: unknown = this.root): void {
    this.root = root;
    this.look();
    for (const listener of this.listeners) listener();
  }

  /** Forgets the objects so far, so that an unrelated root does not pass for a change to them. */
  forgetChanges(): void {
    this.log = new ChangeLog();
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async present(request: PaneRequest): Promise<Pane> {
    return this.presentNow(request);
  }

  /** The same as `present`, for callers that cannot wait. */
  presentNow({ path, view: title, settings }: PaneRequest): Pane {
    const { found, gone } = this.resolve(path);
    if (!found) return paneForNothing(path.at(-1));
    const { value } = found;
    const { own, all } = viewsOf(value);
    const view = all.find((each) => each.title === title) ?? all[0];
    if (!view) return paneForNothing(undefined);
    return {
      label: labelOf(value),
      className: classNameOf(value),
      titles: all.map((each) => each.title),
      ownViews: own.length,
      view: view.title,
      content: present(view, { settings }),
      actions: attempt(
        () => actionsOf(value).map((each) => ({ title: each.title, enabled: each.enabled() })),
        [],
      ),
      searches: attempt(() => searchesOf(value).map((each) => each.title), []),
      gone,
    };
  }

  async ask(path: Path): Promise<boolean> {
    const question = path.at(-1);
    if (!question || !("ask" in question) || question.ask === "code") return false;
    const answer = await this.answer(path, (self) => reply(question, self));
    return answer !== undefined && (answer.value !== undefined || question.ask === "getter");
  }

  /** Does some work on the object before a path's last step, and keeps the outcome at that path. */
  async answer(path: Path, work: (self: unknown) => unknown): Promise<Found> {
    const { found } = this.resolve(path.slice(0, -1));
    if (!found) return undefined;
    const outcome = await outcomeOf(() => work(found.value));
    this.remember(path, outcome);
    this.changed();
    return outcome;
  }

  /** The value at a path. Where a step leads nowhere any more, the object last seen there serves. */
  resolve(path: Path): { found: Found; gone: boolean } {
    let found: Found = { value: this.root };
    let gone = false;
    for (const [index, step] of path.entries()) {
      const soFar = path.slice(0, index + 1);
      const next: Found = found && follow(found.value, step);
      gone = !next && !("ask" in step);
      found = next ?? this.lastSeen.get(JSON.stringify(soFar));
      if (found) this.remember(soFar, found);
    }
    return { found, gone };
  }

  /** Notes what has changed since the last look. */
  protected look(): void {
    this.log.look(this.root);
  }

  /** Notes the object that serves for a path, should the path lead nowhere. */
  remember(path: Path, found: Found): void {
    const key = JSON.stringify(path);
    this.lastSeen.delete(key);
    this.lastSeen.set(key, found);
    const [oldest = key] = this.lastSeen.keys();
    if (this.lastSeen.size > REMEMBERED_PATHS) this.lastSeen.delete(oldest);
  }
}

function follow(value: unknown, step: Step): Found {
  if ("ask" in step) return undefined;
  if ("search" in step) return { value: new Findings(value, step.search) };
  const isMeant = ({ title }: View): boolean => title === step.view;
  const view = viewsOf(value).all.find(isMeant);
  const child = view && childAt(view, step.keys);
  if (child) return child;
  // The step may come from a view that a reader's own now hides, as a click on a table's board does.
  const hidden = attempt(() => givenViewsOf(value), [])
    .filter(isMeant)
    .slice(0, -1);
  return hidden.map((each) => childAt(each, step.keys)).find(Boolean);
}

function reply({ ask, text }: Question, self: unknown): unknown {
  if (ask === "getter" && isObject(self)) return new Slots(self).callGetter(text);
  return actionsOf(self)
    .find(({ title }) => title === text)
    ?.run();
}

function paneForNothing(step: Step | undefined): Pane {
  return step && "ask" in step
    ? emptyPane("Not run yet", { kind: "unasked", question: step })
    : emptyPane("Nothing", { kind: "error", message: "There is nothing here at the moment." });
}

/** A pane with a message, and no object behind it. */
export function emptyPane(label: string, content: Content): Pane {
  const nothing = { titles: [], ownViews: 0, view: "", actions: [], searches: [] };
  return { label, className: "", content, ...nothing };
}
