import { batch, signal } from "@preact/signals-core";
import type { CustomView } from "../../../moldable/presenting/presentation.js";
import { notify } from "../../../ui/notice.js";
import { haveSameTab } from "../../custom-views/custom-views.js";
import type { ViewStore } from "../tools/custom-view-store.js";
import { post } from "./server.js";

/** Custom views that the server keeps for its project, as its port changes from run to run. */
export class ProjectViews implements ViewStore {
  private readonly kept = signal<readonly CustomView[]>([]);
  private openRequests = 0;

  /** @param browser Its views stay in force, as someone who always gives a port may have some. */
  constructor(private readonly browser: ViewStore) {}

  get value(): readonly CustomView[] {
    const kept = this.kept.value;
    const isHidden = (view: CustomView): boolean => kept.some((it) => haveSameTab(it, view));
    return [...this.browser.value.filter((view) => !isHidden(view)), ...kept];
  }

  /** Takes the server's word, unless that has yet to hear of a change. */
  receive(views: readonly CustomView[]): void {
    const isNews = JSON.stringify(views) !== JSON.stringify(this.kept.peek());
    if (isNews && this.openRequests === 0) this.kept.value = views;
  }

  update(change: (views: readonly CustomView[]) => readonly CustomView[]): void {
    const before = this.value;
    const after = change(before);
    const dropped = before.filter((view) => !after.includes(view));
    const added = after.filter((view) => !before.includes(view));
    const stays = (view: CustomView): boolean => !dropped.some((it) => haveSameTab(it, view));
    if (dropped.length + added.length === 0) return;
    batch(() => {
      this.browser.update((views) => views.filter(stays));
      this.kept.value = [...this.kept.value.filter(stays), ...added];
    });
    this.openRequests++;
    post<CustomView[]>("views", { dropped, added })
      .finally(() => this.openRequests--)
      .then((views) => this.receive(views))
      .catch(({ message }) => notify(`This change of your views was not kept. ${message}`));
  }
}
