import { batch } from "@preact/signals-core";
import { attempt } from "../../moldable/reflect.js";
import { notify } from "../notice.js";
import { BULKY_KEYS, COMMON, groupOf, isSettled, type Backend } from "./backend.js";
import { DISPLACED_KEY, withDisplaced } from "./displaced.js";
import { Journal, localItems, removeLocalItems, type LocalItem } from "./journal.js";
import { Outbox } from "./outbox.js";
import { areSame, changedRows, idOf, KEY_PREFIX, partsIn, partsOfText, textOf } from "./rows.js";
import type { Parts, Row, Texts } from "./rows.js";

const UNREAD = "Your saved work could not be read";

/** What an open `StoredWork` talks to. */
interface Connection {
  readonly backend: Backend;
  readonly outbox: Outbox;
  readonly otherTabs: BroadcastChannel;
}

/**
 * A page's copy of the stored work, which answers at once. Its changes go to a backend and to the
 * other tabs, and theirs come in. Pages use it through a `Store`.
 */
export class StoredWork {
  /** The latest version of each row, by key and by id. */
  private readonly rows = new Map<string, Map<string, Row>>();
  private readonly ownRows = new WeakSet<Row>();
  private readonly listeners = new Map<string, (() => void)[]>();
  /** The groups that have been asked for. Each settles when it has been read. */
  private readonly groups = new Map<string, Promise<void>>();
  private connect!: (connection: Connection) => void;
  private readonly connection = new Promise<Connection>((resolve) => (this.connect = resolve));
  private opening: Promise<void> | undefined;
  private backend: Backend | undefined;
  /** Why a group could not be read. Nothing is written then, as it might replace unseen work. */
  private readFault: string | undefined;
  private unsent: Row[] = [];
  private lastWrite: Promise<string | undefined> = Promise.resolve(undefined);

  /** Reads the work, from the first backend that is given. Settles when all stores have theirs. */
  async open(backend: Backend): Promise<void> {
    await (this.opening ??= this.start(backend));
    await Promise.all(this.groups.values());
  }

  /** What a key holds, which is nothing until it has been read. */
  partsAt(key: string): Parts {
    return partsIn(this.rowsAt(key));
  }

  /** Calls a listener when a key has been read, and whenever it changes. */
  follow(key: string, listener: () => void): void {
    this.listeners.set(key, [...(this.listeners.get(key) ?? []), listener]);
    if (groupOf(key) !== COMMON) void this.load(key);
  }

  /** Changes a key. All that one event changes is saved together. */
  set(key: string, parts: Parts): void {
    this.change(this.rowsFor(key, parts));
  }

  /** Waits until the changes so far are saved. Tells why they are not, if they are not. */
  fault(): Promise<string | undefined> {
    return this.lastWrite;
  }

  /** Every key with its text. */
  async all(): Promise<Texts> {
    await Promise.all([COMMON, ...BULKY_KEYS].map((group) => this.load(group)));
    if (this.readFault) throw new Error(this.readFault);
    const texts = [...this.rows.keys()].sort().map((key) => [key, textOf(this.partsAt(key))]);
    return Object.fromEntries(texts.filter(([, text]) => text !== undefined));
  }

  /** Changes several keys if the backend takes them all, and otherwise none. */
  async setAll(texts: Texts): Promise<void> {
    const { backend, otherTabs } = await this.connection;
    const rows = Object.entries(texts).flatMap(([key, it]) => this.rowsFor(key, partsOfText(it)));
    await backend.write(rows);
    this.merge(rows);
    otherTabs.postMessage(rows);
  }

  private async start(backend: Backend): Promise<void> {
    this.backend = backend;
    const journal = new Journal(backend.name);
    const outbox = new Outbox(backend, journal);
    const otherTabs = new BroadcastChannel(KEY_PREFIX + backend.name);
    otherTabs.onmessage = ({ data }) => this.receive(data, outbox);
    // A page that the Back button revives has missed what happened meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.readAgain());
    if (backend.isRemote) addEventListener("focus", () => this.readAgain());
    this.connect({ backend, outbox, otherTabs });
    // The journals come first, so that what a living tab has noted is in the backend when we read.
    await this.takeOver(journal.others(), backend, outbox);
  }

  /** Reads the work, and saves with it what other tabs' journals and a release have in `localStorage`. */
  private async takeOver(noted: LocalItem[], backend: Backend, outbox: Outbox): Promise<void> {
    const unsaved = noted.flatMap(([, text]) => attempt((): Row[] => JSON.parse(text), []));
    const released = localItems(KEY_PREFIX).filter(([key]) => backend.adopts(key));
    const keys = [...unsaved.map(({ key }) => key), ...released.map(([key]) => key)];
    await Promise.all([COMMON, ...keys.map(groupOf)].map((group) => this.load(group)));
    if (this.readFault) return;

    this.change(unsaved.filter((row) => this.isNews(row)));
    for (const item of released) this.adopt(item);
    void this.fault().then((fault) => {
      if (!fault || outbox.isInJournal) removeLocalItems(noted);
      if (fault) return notify(`${fault}, so some of your earlier work is still not saved.`);
      removeLocalItems(released);
      if (backend.isRemote && released.length > 0) {
        notify("The work that this browser had for this address is now kept with this project.");
      }
    });
  }

  /** Takes over what a release kept in `localStorage`. */
  private adopt([key, text]: LocalItem): void {
    const [theirs, ours] = [partsOfText(text), this.partsAt(key)];
    if (this.rowsAt(key).length === 0) {
      // Tabs that do this at the same moment make the very same rows.
      this.change(changedRows(key, [], theirs, { time: 0, jitter: 0.5 }));
    } else if (this.backend?.isRemote) {
      // A project adopts only lists, and has no page on which to offer a second version.
      this.set(key, [...new Set(["[]", ...ours, ...theirs])]);
    } else if (!areSame(theirs, ours)) {
      this.displace("by an earlier Boardglass", key, text);
    }
  }

  /** Sets aside a version of a key that cannot stay. */
  private displace(where: string, key: string, text: string): void {
    const label = `“${key.slice(KEY_PREFIX.length).replace(/:v\d+$/, "")}”, as saved ${where}`;
    this.set(DISPLACED_KEY, withDisplaced(this.partsAt(DISPLACED_KEY), label, { [key]: text }));
    notify(`Some work that was saved ${where} is set aside on the page “Back up your work”.`);
  }

  private load(group: string): Promise<void> {
    if (!this.groups.has(group)) {
      const giveUp = ({ name, message }: Error): void => {
        // A reader who has forbidden all storage needs no telling on every page.
        const isBlocked = name === "SecurityError";
        if (!this.readFault && !isBlocked) notify(`${UNREAD}, and is left as it is. ${message}`);
        this.readFault = isBlocked ? "This browser's storage is full or blocked" : UNREAD;
      };
      this.groups.set(group, this.read(group).catch(giveUp));
    }
    return this.groups.get(group) as Promise<void>;
  }

  private readAgain(): void {
    // The page still has what it read before, and the next write tells of a fault.
    for (const group of this.groups.keys()) this.read(group).catch(() => {});
  }

  private async read(group: string): Promise<void> {
    const { backend, outbox } = await this.connection;
    const known = [...this.rows.keys()]
      .filter((key) => groupOf(key) === group)
      .flatMap((key) => this.rowsAt(key))
      .filter((row) => row.text !== undefined && isSettled(row) && !outbox.has(row));
    const rows = await backend.read(group);
    const ids = new Set(rows.map(idOf));
    // These were deleted so long ago that the backend has forgotten them.
    const deleted = known
      .filter((row) => !ids.has(idOf(row)))
      .map((row) => ({ ...row, text: undefined, time: row.time + 1 }));
    this.receive([...rows, ...deleted], outbox);
  }

  /** Takes in rows that others have written. */
  private receive(rows: readonly Row[], outbox: Outbox): void {
    const news = rows.filter((row) => this.isNews(row));
    for (const row of news) {
      const ours = this.versionOf(row);
      if (!ours?.text || !this.ownRows.has(ours)) continue;
      outbox.drop(ours);
      const wasUnseen = row.position === undefined && (row.follows ?? -1) < ours.time;
      // Beside its lists, a project has only settings.
      if (wasUnseen && row.text !== ours.text && !this.backend?.isRemote) {
        this.displace("in two tabs at once", ours.key, ours.text);
      }
    }
    this.merge(news);
  }

  private change(rows: readonly Row[]): void {
    if (rows.length === 0) return;
    if (this.unsent.length === 0) this.lastWrite = this.send();
    this.unsent = this.unsent.concat(rows);
    for (const row of rows) this.ownRows.add(row);
    this.merge(rows);
  }

  private async send(): Promise<string | undefined> {
    const { outbox, otherTabs } = await this.connection;
    const rows = this.unsent.splice(0);
    if (this.readFault) return this.readFault;
    const fault = outbox.send(rows);
    otherTabs.postMessage(rows);
    return fault;
  }

  private merge(rows: readonly Row[]): void {
    for (const row of rows) {
      if (!this.rows.has(row.key)) this.rows.set(row.key, new Map());
      if (this.isNews(row)) this.rows.get(row.key)?.set(idOf(row), row);
    }
    batch(() => {
      const keys = new Set(rows.map(({ key }) => key));
      for (const key of keys) for (const listener of this.listeners.get(key) ?? []) listener();
    });
  }

  private rowsFor(key: string, parts: Parts): Row[] {
    const rows = this.rowsAt(key);
    // A change comes after all that it has seen, even if the clock is put back. No two tabs tie.
    const latest = rows.reduce((most, { time }) => Math.max(most, time), Date.now());
    const jitter = Math.random();
    return changedRows(key, rows, parts, { time: latest + 0.01 + jitter, jitter });
  }

  private rowsAt(key: string): Row[] {
    return [...(this.rows.get(key)?.values() ?? [])];
  }

  private versionOf(row: Row): Row | undefined {
    return this.rows.get(row.key)?.get(idOf(row));
  }

  private isNews(row: Row): boolean {
    return row.time > (this.versionOf(row)?.time ?? -1);
  }
}

let ofThisPage: StoredWork | undefined;

/** The stored work of this page. */
export function storedWork(): StoredWork {
  return (ofThisPage ??= new StoredWork());
}
