import type { Path } from "../../moldable/presenting/presentation.js";
import { copyText } from "../../ui/download.js";
import { notify } from "../../ui/notice.js";
import { pathsOf, type Column, type OpenPane } from "./column.js";
import { customViewStore } from "./tools/custom-view-store.js";
import type { Inspector } from "./inspector.js";
import { decodeLink, encodeLink, LINK_PREFIX, type LinkState } from "../link-format.js";
import { keepAddressOverReload } from "./reloaded-address.js";
import { firstWaiting } from "./waiting.js";

/** The objects that an inspector shows, if a link can bring them back. */
export interface Subject {
  /** Whether the browser keeps them too. What it keeps may be newer than an address. */
  readonly isKept: boolean;
  /** Where the page shows them, beside or above the inspector. */
  readonly element: Element;
  capture(panes: readonly OpenPane[]): unknown;
  /** How many of the first panes a link can open as they are. */
  reach(panes: readonly OpenPane[]): number;
  /** What a link would fail to bring back, if anything, as the end of a sentence. */
  shortcoming(panes: readonly OpenPane[]): string | undefined;
  /** Throws if the data is wrong, and then changes nothing. `paths` lead to the link's panes. */
  restore(data: unknown, paths: readonly Path[], wasKept: boolean): void;
}

/** What an entry in the browser's history holds beside its address, once this page has been there. */
interface Visit {
  readonly isKept: boolean;
}

/** Browsers limit how often a page may rewrite its address. */
const PAUSE_MILLISECONDS = 150;

/** Keeps the page's address a link to what an inspector shows. Back and Forward move the panes. */
export class Address {
  private readonly first: LinkState;
  private readonly firstColumns: readonly Column[];
  private written: LinkState;
  private queue: Promise<void> = Promise.resolve();
  private isWriteDue = false;
  /** Nothing is written while an address is being read. */
  private holds = 0;

  constructor(
    private readonly inspector: Inspector,
    private readonly subject?: Subject,
  ) {
    this.firstColumns = inspector.columns;
    this.first = this.written = this.state();
    inspector.onShown = () => this.scheduleWrite();
    inspector.onShare = () => void this.share();
    // An entry that is no visit yet is a link that was pasted into the address bar.
    addEventListener("popstate", ({ state }) => {
      if (inspector.element.isConnected) void this.read({ panesOnly: state !== null });
    });
    keepAddressOverReload();
    if (location.hash.startsWith(LINK_PREFIX)) void this.read({ panesOnly: false });
  }

  private get visit(): Visit {
    return { isKept: this.subject?.isKept ?? false };
  }

  private state(): LinkState {
    const { columns, openPanes } = this.inspector;
    const reach = this.subject?.reach(openPanes) ?? Infinity;
    const linked = reach < openPanes.length ? columns.slice(0, reach) : columns;
    return {
      columns: linked.map((column) => ({ ...column, drawer: undefined })),
      subject: this.subject?.capture(openPanes.slice(0, reach)),
    };
  }

  private scheduleWrite(): void {
    if (this.isWriteDue || this.holds > 0) return;
    this.isWriteDue = true;
    this.queue = this.queue.then(async () => {
      this.isWriteDue = false;
      await this.write().catch(console.warn);
      await new Promise((resume) => setTimeout(resume, PAUSE_MILLISECONDS));
    });
  }

  /** Another pane or tab is a new entry in the history. A move or a filter only updates the entry. */
  private async write(): Promise<void> {
    const [before, state, visit] = [this.written, this.state(), this.visit];
    if (this.holds > 0 || JSON.stringify(state) === JSON.stringify(before)) return;
    const hash = await encodeLink(state);
    if (this.holds > 0 || this.written !== before) return;
    this.written = state;
    if (historyKeyOf(state) === historyKeyOf(before)) history.replaceState(visit, "", hash);
    else history.pushState(visit, "", hash);
  }

  private async read({ panesOnly }: { panesOnly: boolean }): Promise<void> {
    const { hash } = location;
    if (hash !== "" && !hash.startsWith(LINK_PREFIX)) return;
    this.holds++;
    const { columns, subject } = await this.open(hash, panesOnly);
    if (hash === location.hash) history.replaceState(this.visit, "");
    if (hash === location.hash || location.hash === "") await this.show(columns, panesOnly);
    // The objects may have moved on since the entry was written, and it has to catch up.
    this.written = { ...this.state(), subject };
    this.holds--;
    this.scheduleWrite();
  }

  /** Brings back the objects of an address, unless they are to stay, and tells what it holds. */
  private async open(hash: string, panesOnly: boolean): Promise<LinkState> {
    const plain = { ...this.first, columns: this.firstColumns };
    if (hash === "") return plain;
    const wasKept = (history.state as Visit | null)?.isKept ?? false;
    try {
      const { columns, subject } = await decodeLink(hash);
      if (!panesOnly) this.subject?.restore(subject, pathsOf(columns), wasKept);
      return { subject, columns: columns.map((it) => withViewOffered(it, panesOnly || wasKept)) };
    } catch (error) {
      notify(`This link is damaged: ${(error as Error).message}. Here is the page without it.`);
      history.replaceState(null, "", location.pathname + location.search);
      return plain;
    }
  }

  private async show(columns: readonly Column[], panesOnly: boolean): Promise<void> {
    await this.inspector.show(columns);
    const panes = this.inspector.openPanes.map(({ pane }) => pane);
    const waiting = firstWaiting(columns, panes);
    // On a narrow screen, scrolling to a pane would hide the board that a link is about.
    const hasNewPanes =
      columns.length > 1 && historyKeyOf({ columns }) !== historyKeyOf(this.first);
    const isAboutSubject = !panesOnly && !hasNewPanes && !columns.some(({ drawer }) => drawer);
    if (this.subject && isAboutSubject) this.subject.element.scrollIntoView({ block: "nearest" });
    else this.inspector.reveal(waiting < 0 ? columns.length - 1 : waiting);
  }

  private async share(): Promise<void> {
    const link = encodeLink(this.state()).then((hash) => new URL(hash, location.href).href);
    const shortcoming = this.subject?.shortcoming(this.inspector.openPanes);
    if (!(await copyText(link))) {
      history.replaceState(this.visit, "", await link);
      notify("The browser does not allow copying here. Copy the link from the address bar.");
    } else if (shortcoming) {
      notify(`The link is copied, but ${shortcoming}.`);
    } else {
      notify("The link is copied.", { briefly: true });
    }
  }
}

/**
 * A view's code is only ever put before the reader: nothing that a link brings is run. The reader's
 * own address may hold an older version of a view of theirs, which is not offered.
 */
function withViewOffered({ draft, ...column }: Column, isOwnAddress: boolean): Column {
  const isKnown = customViewStore().value.some(
    ({ code, title }) => code === draft || (isOwnAddress && title === column.view),
  );
  return draft === undefined || isKnown ? column : { ...column, draft, drawer: "source" };
}

/** Which panes and tabs are open. The letters of a query, as they are typed, are no new entry. */
function historyKeyOf({ columns }: LinkState): string {
  return JSON.stringify(
    columns.map(({ step, view }) => [step && "search" in step ? "" : step, view]),
  );
}
