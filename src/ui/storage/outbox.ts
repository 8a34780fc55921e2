import type { Backend } from "./backend.js";
import type { Journal } from "./journal.js";
import { idOf, type Row } from "./rows.js";

/** The rows that a tab has changed and its backend has not yet taken. */
export class Outbox {
  /** Why the last write failed, if it did. */
  fault: string | undefined;
  private readonly rows = new Map<string, Row>();

  constructor(
    private readonly backend: Backend,
    private readonly journal: Journal,
  ) {}

  has(row: Row): boolean {
    return this.rows.has(idOf(row));
  }

  /** Gives up a row of which there is a later version. */
  drop(row: Row): void {
    if (this.rows.delete(idOf(row))) this.updateJournal();
  }

  /**
   * Writes some rows together with all earlier ones that are still here, so that work is never
   * replaced on disk before it is set aside there. Tells whether they are saved.
   */
  async send(rows: readonly Row[]): Promise<boolean> {
    for (const row of rows) this.rows.set(idOf(row), row);
    this.updateJournal();
    // Deleting must work while the storage is full, as that is how to make room.
    const makesRoom = this.fault && rows.length > 0 && rows.every(({ text }) => !text);
    if (makesRoom) await this.write(rows);
    return this.write([...this.rows.values()]);
  }

  private async write(rows: readonly Row[]): Promise<boolean> {
    try {
      if (rows.length > 0) await this.backend.write(rows);
    } catch (error) {
      this.fault = (error as Error).message;
      return false;
    }
    for (const row of rows) if (this.rows.get(idOf(row)) === row) this.rows.delete(idOf(row));
    this.fault = undefined;
    this.updateJournal();
    return true;
  }

  /** While rows are in no journal that the next page will find, the browser asks before it leaves. */
  private updateJournal(): void {
    const isSafe = this.journal.note([...this.rows.values()]) && !this.backend.isRemote;
    if (isSafe || this.rows.size === 0) removeEventListener("beforeunload", askToStay);
    else addEventListener("beforeunload", askToStay);
  }
}

function askToStay(event: Event): void {
  event.preventDefault();
}
