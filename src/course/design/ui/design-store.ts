import { counted } from "../../../moldable/label.js";
import { offerUndo } from "../../../ui/storage/set-aside-list.js";
import { SetAside, type Entry } from "../../../ui/storage/set-aside.js";
import { Store } from "../../../ui/storage/store.js";
import { classesOf, readDesign, type Design } from "../design.js";

/** The reader's cards, and those that were replaced. */
export class DesignStore {
  private readonly store: Store<Design>;
  readonly earlier = new SetAside<Design>({
    name: "design-cards",
    read: readDesign,
    restore: (earlier) =>
      this.update((present) => {
        this.setAside(present, "you went back");
        return earlier;
      }),
  });

  /** The cards lie as `first` has them until the reader moves one. */
  constructor(readonly first: Design) {
    this.store = new Store({
      name: "design-cards",
      version: 1,
      description: "your design cards",
      initial: first,
      read: readDesign,
    });
  }

  get design(): Design {
    return this.store.value;
  }

  /** Makes a change that loses no work. */
  update(change: (design: Design) => Design): void {
    this.store.update(change);
  }

  /** Makes one that does, and offers to undo it. `deed` tells of it, as in "started again". */
  replace(deed: string, change: (design: Design) => Design): void {
    this.update((before) => {
      const after = change(before);
      if (JSON.stringify(after) !== JSON.stringify(before)) {
        offerUndo(`You ${deed}.`, this.earlier, this.setAside(before, `you ${deed}`));
      }
      return after;
    });
  }

  private setAside(design: Design, event: string): Entry<Design> {
    const classes = counted(classesOf(design).length, "class");
    return this.earlier.add(`${classes}, before ${event}`, design);
  }
}
