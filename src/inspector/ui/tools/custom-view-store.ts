import * as v from "valibot";
import type { CustomView, Pane, Step } from "../../../moldable/presenting/presentation.js";
import { SetAside } from "../../../ui/storage/set-aside.js";
import { Store } from "../../../ui/storage/store.js";
import { CUSTOM_VIEW } from "../../custom-views/custom-view-format.js";
import { haveSameTab } from "../../custom-views/custom-views.js";
import { migrated } from "../../custom-views/migration.js";

let store: Store<readonly CustomView[]> | undefined;
let earlier: SetAside<CustomView> | undefined;

/** The views that the reader has written, for any class. */
export function customViewStore(): Store<readonly CustomView[]> {
  return (store ??= new Store<readonly CustomView[]>({
    name: "views",
    version: 1,
    description: "the views that you wrote",
    initial: [],
    read: (data) => v.parse(v.array(CUSTOM_VIEW), data).map(migrated),
  }));
}

/** The reader's view through which a step leads out of a pane, whichever tab is on show by now. */
export function customViewBehind(pane: Pane, step: Step | undefined): CustomView | undefined {
  if (!step || !("view" in step)) return undefined;
  return customViewStore().value.find(
    ({ className, title }) => className === pane.className && title === step.view,
  );
}

/** The views that were reset, and the earlier versions of those that were edited. */
export function earlierViews(): SetAside<CustomView> {
  return (earlier ??= new SetAside<CustomView>({
    name: "views",
    read: (data) => migrated(v.parse(CUSTOM_VIEW, data)),
    restore: (view) => replaceCustomView(undefined, view),
  }));
}

/** Drops a view, keeps another, or both. What goes is set aside. */
export function replaceCustomView(old: CustomView | undefined, next: CustomView | undefined): void {
  const goes = (view: CustomView): boolean =>
    [old, next].some((other) => other && haveSameTab(view, other));
  customViewStore().update((all) => {
    const lost = all.filter((view) => goes(view) && view.code !== next?.code);
    for (const view of lost) earlierViews().add(view.title, view);
    // Its code may come from an old link or an old draft.
    return all.filter((view) => !goes(view)).concat(next ? migrated(next) : []);
  });
}

/** Whether keeping a view would take the tab of one of the reader's, other than the one it follows. */
export function isTabTaken(next: CustomView, old: CustomView | undefined): boolean {
  if (old && haveSameTab(old, next)) return false;
  return customViewStore().value.some((view) => haveSameTab(view, next) && view.code !== next.code);
}
