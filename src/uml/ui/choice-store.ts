import { conform, listOf } from "../../input/schema.js";
import { uniqueBy } from "../../moldable/collections.js";
import { SetAside } from "../../ui/storage/set-aside.js";
import { offerUndo } from "../../ui/storage/set-aside-list.js";
import { Store } from "../../ui/storage/store.js";
import type { Choices } from "../choosing/choices.js";
import {
  fromVersion1,
  PROJECT_CHOICES,
  type Identity,
  type ProjectChoices,
} from "../choosing/project-choices.js";

const FORMAT = { name: "diagrams", description: "your diagram choices", initial: [] };

/** The reader's choices for every project, and those that were replaced. */
export class ChoiceStore {
  private readonly store = new Store<readonly ProjectChoices[]>({
    ...FORMAT,
    version: 2,
    read: (data) => conform(listOf(PROJECT_CHOICES), data),
  });
  /** It is only read. A restored backup may bring more of it at any time. */
  private readonly version1 = new Store({ ...FORMAT, version: 1, read: fromVersion1 });
  readonly replaced = new SetAside<ProjectChoices>({
    name: "diagrams",
    read: (data) => conform(PROJECT_CHOICES, data),
    restore: (earlier) => {
      const present = this.of(earlier);
      if (present) this.replaced.add(`${earlier.name}, before you went back`, present);
      this.set(present ?? earlier, earlier.choices);
    },
  });

  get all(): readonly ProjectChoices[] {
    return uniqueBy([...this.store.value, ...this.version1.value], ({ id }) => id);
  }

  /** What is stored for a project. */
  of({ id }: Identity): ProjectChoices | undefined {
    return this.all.find((each) => each.id === id);
  }

  /** Stores the choices for a project. */
  set({ id, name, contents }: Identity, choices: Choices): void {
    const entry = { id, name, contents, choices };
    this.store.update((all) => uniqueBy([entry, ...all], (each) => each.id));
  }

  /** Does the same where work is lost, and so keeps that aside and offers to undo `what` happened. */
  replace(project: Identity, choices: Choices, what: string): void {
    const before = this.of(project);
    if (before) offerUndo(`${what}.`, this.replaced, this.replaced.add(`Before: ${what}`, before));
    this.set(project, choices);
  }
}
