import { batch, signal, type Signal } from "@preact/signals-core";
import { notify } from "../notice.js";

/** What is kept under one key of the browser's storage. */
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
 * again when it changes. Where storage is full or blocked, a notice says so and the page keeps it.
 */
export class Store<Value> {
  private readonly key: string;
  private readonly current: Signal<Value>;
  /** What the key held when this tab last read or wrote it. */
  private text: string | null = null;
  private hasSaved = true;

  constructor(private readonly format: StoredFormat<Value>) {
    this.key = `boardglass:${format.name}:v${format.version}`;
    this.current = signal(format.initial);
    this.load();
    addEventListener("storage", ({ key }) => key === this.key && this.load());
    // A page that the Back button revives has missed what happened meanwhile.
    addEventListener("pageshow", () => this.load());
  }

  get value(): Value {
    return this.current.value;
  }

  /** False if the browser's storage did not take the last change, so that only this page has it. */
  get isSaved(): boolean {
    return this.hasSaved;
  }

  /**
   * Changes the value, starting from the newest that any tab has saved. A change that changes
   * nothing is not written. One that drops work puts it into a `SetAside` first.
   */
  update(change: (value: Value) => Value): void {
    batch(() => {
      this.load();
      const before = this.current.peek();
      const value = change(before);
      const text = this.textOf(value);
      if (this.hasSaved && text === this.textOf(before)) return;
      this.save(text);
      this.current.value = value;
    });
  }

  /** Whether another tab has saved something that this one has not taken over. */
  private get isOvertaken(): boolean {
    const text = withStorage((storage) => storage.getItem(this.key));
    return Boolean(text) && text !== this.text;
  }

  private textOf(value: Value): string {
    return JSON.stringify(this.format.write?.(value) ?? value);
  }

  private load(): void {
    const text = withStorage((storage) => storage.getItem(this.key));
    // What only this page has must not make way for another tab's value.
    if (!text || text === this.text || !this.hasSaved) return;
    this.text = text;
    let value: Value;
    try {
      value = this.format.read(JSON.parse(text));
    } catch (error) {
      return this.keepDamaged(text, (error as Error).message);
    }
    this.current.value = value;
  }

  private save(text: string): void {
    const { description } = this.format;
    const wasSaved = this.hasSaved;
    if (!wasSaved && this.isOvertaken) {
      return notify(
        `Another tab has saved ${description} since this one last could. Copy what you need from this tab, and reload it.`,
      );
    }
    this.hasSaved = withStorage((storage) => (storage.setItem(this.key, text), true)) ?? false;
    if (this.hasSaved) {
      this.text = text;
      void askToPersist();
    } else if (wasSaved) {
      notify(`This browser's storage is full or blocked, so a reload would lose ${description}.`);
    }
  }

  /** The next save must not destroy what might still be mended. */
  private keepDamaged(text: string, cause: string): void {
    withStorage((storage) => {
      storage.setItem(`${this.key}:damaged`, text);
      storage.removeItem(this.key);
    });
    const { description } = this.format;
    notify(`This browser's copy of ${description} is damaged, and was set aside: ${cause}`);
  }
}

let persistence: Promise<boolean> | undefined;

/** Asks the browser, once a page, not to clear the storage of its own accord. Tells its answer. */
export function askToPersist(): Promise<boolean> {
  // A page that is served without HTTPS has nobody to ask.
  const request = async (): Promise<boolean> => navigator.storage.persist();
  return (persistence ??= request().catch(() => false));
}

/** Storage throws when it is full, and in some browsers whenever it is touched. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
