import { computed } from "@preact/signals-core";
import { counted } from "../../moldable/label.js";
import { attempt } from "../../moldable/reflect.js";
import { notify } from "../../ui/notice.js";
import { SetAside } from "../../ui/storage/set-aside.js";
import { Store } from "../../ui/storage/store.js";
import { continues, isRecordable, lineOf, readTable } from "../play/table-state.js";
import { recordOf, type TableState } from "../play/table-state.js";
import type { AnyGame } from "../playable.js";

/** What the reader is told about a game that no record can hold. */
export const UNRECORDABLE =
  "This game was changed by hand in a way that no record can hold, so it is not kept from there on.";

/** A table on which another game can be put. It calls `keep` after every change. */
interface Table extends TableState {
  show(state: TableState): void;
}

/** A game as it once was on the table. */
interface Version {
  readonly record: object;
  /** A copy, which later moves leave alone. */
  readonly game: AnyGame;
}

/**
 * Keeps a table's game over a reload, and the same in every tab. A game or a line of play that is
 * left is set aside. A game from a link only visits, until the reader changes its moves.
 */
export class SavedGame {
  /** The records of the games and lines that were left. */
  readonly earlier: SetAside<object>;
  /** What was kept when the page opened. The table begins with it. */
  readonly found: TableState | undefined;
  private readonly store: Store<object | undefined>;
  /** The reader's own game. Until they change it, that is the one that the page has given. */
  private own: Version;
  private visitor: Version | undefined;
  private fitsRecord = true;

  constructor(
    name: string,
    private readonly table: Table,
  ) {
    this.store = new Store<object | undefined>({
      name: `game:${name}`,
      version: 1,
      description: "your game",
      initial: undefined,
      read: (record) => recordOf(this.read(record)),
    });
    this.earlier = new SetAside<object>({
      name: `game:${name}`,
      // Replaying all of them would hold the page up, so each is checked when it is brought back.
      read: (record) => Object(record),
      restore: (record) => this.bringBack(record),
    });
    this.found = this.store.value && this.read(this.store.value);
    this.own = versionOf(this.found ?? table);
  }

  /** Whether a reload is to find the kept game, and not the one in the page's address. */
  get isKept(): boolean {
    return !this.visitor && this.store.isSaved;
  }

  /** Whether a game from a link is on show in place of one that the reader has played. */
  get isHidden(): boolean {
    return this.visitor !== undefined && this.store.value !== undefined;
  }

  /** Whether the game on the table has been changed beyond what can be kept. */
  get isUnrecordable(): boolean {
    return !this.fitsRecord;
  }

  /** Whether a game is kept, and it is not that of some table. */
  hasOtherThan(other: TableState): boolean {
    return this.store.value !== undefined && !isSame(this.store.value, recordOf(other));
  }

  /** Puts the kept game on the table whenever another tab has changed it. */
  follow(): void {
    computed(() => this.store.value).subscribe((record) => {
      if (!record || isSame(record, this.own.record)) return;
      const newer = this.read(record);
      this.own = versionOf(newer);
      if (this.visitor) return;
      const { isLookingBack, game } = this.table.timeline;
      if (isLookingBack) newer.timeline.show(game.moveCount);
      this.table.show(newer);
    });
  }

  /** Shows the table of a link, and leaves the reader's own game as it is. */
  visit(linked: TableState): void {
    this.visitor = isSame(recordOf(linked), this.own.record) ? undefined : versionOf(linked);
    this.table.show(linked);
  }

  /** Ends a visit, or drops what could not be kept. */
  showOwn(): void {
    this.visit(this.read(this.own.record));
  }

  /** Saves the table's game if it has changed. Looking at it, at any move, saves nothing. */
  keep(): void {
    const { visitor, table } = this;
    const { definition, timeline } = table;
    // A record that cannot be replayed would take all earlier moves with it.
    if (!this.checkRecordable()) return;
    if (visitor && lineOf(definition, visitor.game) === lineOf(definition, timeline.whole)) return;
    if (!visitor && isSame(recordOf(table), this.own.record)) return;
    const next = versionOf(table);
    this.store.update((newest) => {
      // Word of another tab's move may still be on its way.
      const isNews = newest !== undefined && !isSame(newest, this.own.record);
      const left = [
        isNews ? versionOf(this.read(newest)) : this.own,
        ...(visitor ? [visitor] : []),
      ];
      [this.own, this.visitor] = [next, undefined];
      for (const version of left) this.setAsideUnlessIn(next.game, version);
      return next.record;
    });
  }

  private checkRecordable(): boolean {
    const didFit = this.fitsRecord;
    this.fitsRecord = isRecordable(this.table.definition, this.table.timeline.whole);
    if (didFit && !this.fitsRecord) notify(`${UNRECORDABLE} The moves before that are safe.`);
    return this.fitsRecord;
  }

  private setAsideUnlessIn(successor: AnyGame, { record, game }: Version): void {
    const { definition } = this.table;
    if (continues(definition, successor, game) || this.isUnplayed(game)) return;
    const gameIn = (other: { seed?: number }): AnyGame | undefined =>
      other.seed === game.seed ? attempt(() => definition.fromRecord(other), undefined) : undefined;
    const has = (one: AnyGame | undefined, other: AnyGame | undefined): boolean =>
      one !== undefined && other !== undefined && continues(definition, one, other);
    // Ten clicks on Undo leave one line, not ten.
    if (this.earlier.entries.some(({ work }) => has(gameIn(work), game))) return;
    const label = `${counted(game.moveCount, "move")}, ${game.rules.name} rules: ${game.status}`;
    this.earlier.add(label, record, (older) => has(game, gameIn(older)));
  }

  /** Whether New game would give the very same game again. */
  private isUnplayed(game: AnyGame): boolean {
    const { definition } = this.table;
    const { rules, names, seed, moveCount } = game;
    const variant = { rules: rules.name, size: rules.size, players: names.length };
    const isFresh = (): boolean => continues(definition, definition.starter(variant)(seed), game);
    return moveCount === 0 && attempt(isFresh, false);
  }

  private bringBack(record: object): void {
    try {
      const earlier = this.read(record);
      this.visitor = undefined;
      this.table.show(earlier);
    } catch (error) {
      this.earlier.add("A damaged game", record);
      notify(`That game is damaged: ${(error as Error).message}.`);
    }
  }

  private read(record: unknown): TableState {
    return readTable(this.table.definition, record);
  }
}

function versionOf(table: TableState): Version {
  const { whole } = table.timeline;
  return { record: recordOf(table), game: whole.at(whole.moveCount) };
}

function isSame(record: object, other: object): boolean {
  return JSON.stringify(record) === JSON.stringify(other);
}
