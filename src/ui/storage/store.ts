import { batch, signal, type Signal } from "@preact/signals-core";
import { attempt } from "../../moldable/reflect.js";
import { notify } from "../notice.js";
import { areSame, KEY_PREFIX, partsOf, textOf, type Parts } from "./rows.js";
import { storedWork } from "./stored-work.js";

/** What is kept under one key of the storage. */
export interface StoredFormat<Value> {
  /** The key is `boardglass:NAME:vVERSION`. */
  readonly name: string;
  /** A new format takes a new version, and must go on reading the keys of the old ones. */
  readonly version: number;
  /** What a notice calls it, such as "your game". */
  readonly description: string;
  /** The value while nothing is stored. */
  readonly initial: Value;
  /** The value in some parsed JSON. Throws if that is damaged. */
  read(data: unknown): Value;
  /** The value as JSON holds it, if that is not the value itself. */
  write?(value: Value): unknown;
}

/**
 * A value that survives a reload, and is the same in every tab. An `effect` that reads it runs
 * again when it changes. Where it cannot be saved, a notice says so and the page keeps it.
 * The items of a list must not be changed in place.
 */
export class Store<Value> {
  private readonly work = storedWork();
  private readonly key: string;
  private readonly current: Signal<Value>;
  /** What the key held when this store last read or wrote it. */
  private parts: Parts = [];
  private hasSaved = true;

  constructor(private readonly format: StoredFormat<Value>) {
    this.key = `${KEY_PREFIX}${format.name}:v${format.version}`;
    this.current = signal(format.initial);
    this.work.follow(this.key, () => this.load());
    this.load();
  }

  get value(): Value {
    return this.current.value;
  }

  /** False if saving has failed. To tell the reader that a change is kept, wait for `saved`. */
  get isSaved(): boolean {
    return this.hasSaved;
  }

  /** Waits until the changes so far are saved, and tells whether they are. */
  async saved(): Promise<boolean> {
    return (await this.work.fault()) === undefined;
  }

  /**
   * Changes the value, starting from the newest that any tab has told of. A change that changes
   * nothing is not written. One that drops work puts it into a `SetAside` first.
   */
  update(change: (value: Value) => Value): void {
    batch(() => {
      const before = this.current.peek();
      const value = change(before);
      const parts = this.partsOf(value);
      if (areSame(parts, this.partsOf(before))) return;
      this.parts = parts;
      this.current.value = value;
      this.work.set(this.key, parts);
      void this.work.fault().then((fault) => this.report(fault));
    });
  }

  private partsOf(value: Value): Parts {
    return partsOf(this.format.write?.(value) ?? value);
  }

  private load(): void {
    const parts = this.work.partsAt(this.key);
    const text = areSame(parts, this.parts) ? undefined : textOf(parts);
    if (text === undefined) return;
    this.parts = parts;
    let value: Value;
    try {
      value = this.format.read(JSON.parse(text));
    } catch (error) {
      return this.keepDamaged(parts, (error as Error).message);
    }
    this.current.value = value;
  }

  private report(fault: string | undefined): void {
    if (fault && this.hasSaved) {
      notify(`${fault}, so the last change to ${this.format.description} is not saved.`);
    }
    this.hasSaved = fault === undefined;
  }

  /** The next save must not destroy what might still be mended. A list keeps its sound items. */
  private keepDamaged(parts: Parts, cause: string): void {
    const isSound = (item: string): boolean =>
      attempt(() => (this.format.read([JSON.parse(item)]), true), false);
    const [, ...items] = parts;
    const sound = items.filter(isSound);
    const isPartly = sound.length > 0 && sound.length < items.length;
    let key = `${this.key}:damaged`;
    while (this.work.partsAt(key).length > 0) key += ":damaged";
    this.work.set(key, isPartly ? ["[]", ...items.filter((it) => !isSound(it))] : parts);
    this.work.set(this.key, isPartly ? ["[]", ...sound] : []);
    const what = isPartly ? "A part" : "The saved copy";
    notify(`${what} of ${this.format.description} is damaged, and was set aside: ${cause}`);
  }
}
