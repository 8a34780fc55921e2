import type { Backend } from "./backend.js";
import type { Journal } from "./journal.js";
import { idOf, type Row } from "./rows.js";

/** The rows that a tab has changed and its backend has not yet taken. */
export class Outbox {
  /** Whether the journal had room for them. */
  isInJournal = true;
  private hasFailed = false;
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
   * replaced on disk before it is set aside there. Tells why they are not saved, if they are not.
   */
  async send(rows: readonly Row[]): Promise<string | undefined> {
    for (const row of rows) this.rows.set(idOf(row), row);
    this.updateJournal();
    // Deleting must work while the storage is full, as that is how to make room.
    const makesRoom = this.hasFailed && rows.length > 0 && rows.every(({ text }) => !text);
    if (makesRoom) await this.write(rows);
    return this.write([...this.rows.values()]);
  }

  private async write(rows: readonly Row[]): Promise<string | undefined> {
    try {
      if (rows.length > 0) await this.backend.write(rows);
      for (const row of rows) if (this.rows.get(idOf(row)) === row) this.rows.delete(idOf(row));
      this.hasFailed = false;
      return undefined;
    } catch (error) {
      this.hasFailed = true;
      return (error as Error).message;
    } finally {
      this.updateJournal();
    }
  }

  /** While rows are in no journal that the next page will find, the browser asks before it leaves. */
  private updateJournal(): void {
    this.isInJournal = this.journal.note([...this.rows.values()]);
    const isSafe = this.isInJournal && !this.backend.isRemote;
    if (isSafe || this.rows.size === 0) removeEventListener("beforeunload", askToStay);
    else addEventListener("beforeunload", askToStay);
  }
}

function askToStay(event: Event): void {
  event.preventDefault();
}
