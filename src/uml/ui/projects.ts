// The projects that the page can show. The reader's own are kept as models, with no more
// of their source than the lines that a remark quotes.
import { computed, signal } from "@preact/signals-core";
import * as v from "valibot";
import { conform, listOf, objectOf } from "../../input/schema.js";
import { Store } from "../../ui/storage/store.js";
import type { Choices } from "../choosing/choices.js";
import type { Identity } from "../choosing/project-choices.js";
import type { Model } from "../model.js";
import type { DiagramScene } from "../picture/scene.js";
import { REMARK, type Remark } from "../remark.js";
import { MODEL } from "../reading/saved-model.js";

/** Some code as a model. */
export interface Project extends Identity {
  readonly model: Model;
  /** The choices that one of our own projects starts with. */
  readonly start?: Choices;
  /** The picture for those choices, where it was laid out beforehand. */
  readonly scene?: DiagramScene;
  /** What was read, and what was left out. */
  readonly summary?: string;
  readonly warnings?: readonly string[];
  /** What its reviewer said, if it had one. */
  readonly remarks?: readonly Remark[];
  /** The code that it is compared with. */
  readonly older?: { readonly name: string; readonly model: Model };
}

const words = v.string();
const PROJECT = objectOf({
  id: words,
  name: words,
  contents: listOf(words),
  model: MODEL,
  summary: words,
  warnings: listOf(words),
  remarks: v.optional(listOf(REMARK)),
  older: v.optional(objectOf({ name: words, model: MODEL })),
});

/** It may be large, and is read before the page starts only because it is made as this module loads. */
const stored = new Store<readonly Project[]>({
  name: "diagram-projects",
  version: 1,
  description: "the code that you have drawn",
  initial: [],
  read: (data) => conform(listOf(PROJECT), data),
});

/** Our projects and the reader's, and which of them is open in this tab. */
export class Projects {
  private readonly lastOpened = new Store<string>({
    name: "diagram-open",
    version: 1,
    description: "which diagram is open",
    initial: "",
    read: (data) => conform(words, data),
  });
  /** Those that only this tab has: ours with a comparison. */
  private readonly unstored = signal<readonly Project[]>([]);
  private readonly openId = signal(this.lastOpened.value);

  readonly all = computed(() => {
    const versions = [...this.ours, ...stored.value, ...this.unstored.value];
    return [...new Map(versions.map((project) => [project.id, project])).values()];
  });
  readonly current = computed(
    () => this.all.value.find(({ id }) => id === this.openId.value) ?? this.ours[0],
  );

  constructor(private readonly ours: readonly [Project, ...Project[]]) {}

  open(id: string): void {
    this.openId.value = id;
    this.lastOpened.update(() => id);
  }

  /** Adds a project, or replaces its earlier version. */
  put(project: Project): void {
    const withIt = (all: readonly Project[]): Project[] => [...without(all, project), project];
    if (project.start) this.unstored.value = withIt(this.unstored.value);
    else stored.update(withIt);
  }

  remove(project: Project): void {
    this.unstored.value = without(this.unstored.value, project);
    stored.update((all) => without(all, project));
  }

  /** A name that no other project has. */
  freeName(name: string, id: string): string {
    const taken = new Set(this.all.value.flatMap((each) => (each.id === id ? [] : each.name)));
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
    return free;
  }
}

function without(projects: readonly Project[], { id }: Project): Project[] {
  return projects.filter((each) => each.id !== id);
}
