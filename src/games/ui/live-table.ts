import { computed } from "@preact/signals-core";
import { render } from "lit-html";
import { moveOf } from "../bot.js";
import { defaultTable, type TableDefinition } from "../play/table.js";
import { readTable, recordOf, type TableState } from "../play/table-state.js";
import type { AnyGame } from "../playable.js";
import { Seating, type AnySeating } from "../seating.js";
import { Timeline } from "../timeline.js";
import { ObjectSource } from "../../moldable/object-source.js";
import type { Step } from "../../moldable/presenting/presentation.js";
import { adoptStyles } from "../../ui/styles.js";
import { earlierGamesTemplate, wayBackTemplate } from "./earlier-games.js";
import { keepingFocus } from "./focus.js";
import { SetUpPanel } from "./set-up-panel.js";
import { SavedGame } from "./saved-game.js";
import { tableTemplate } from "./table-template.js";
import type { AnyGameDefinition } from "../definition.js";

/** What a table offers beyond the game itself. */
export interface TableOptions {
  /** The name under which the browser keeps the game. A game kept there replaces the one given. */
  readonly keptAs?: string;
  /** Whether the reader can choose rules and players, and save and open records. */
  readonly hasSetUp?: boolean;
  /** `"human"` or the name of a bot, player by player. By default, all are people. */
  readonly players?: readonly string[];
}

/** Who moves without a click: nobody, the bots that have a seat, or a bot for everyone. */
type Drive = "paused" | "bots" | "autoplay";

/** A game to play by hand or by bot, with undo and a history to scrub through. Any game will do. */
export class LiveTable implements TableState {
  readonly element = document.createElement("div");
  /** The game on show, for an inspector. Whatever changes it through this source is redrawn. */
  readonly source: ObjectSource;
  /** How this game looks on a table, and what can be clicked. */
  readonly design: TableDefinition<AnyGame, unknown>;
  /** Where the browser keeps the game, if it does. */
  readonly saved: SavedGame | undefined;
  /** Called when the reader clicks something on the board to look inside it. */
  onInspect?: (step: Step) => void;

  /** The game and the moment on show. To replace it, use `load` or `begin`. */
  timeline: Timeline<AnyGame, unknown>;
  /** Who plays. To change it, use `reseat`. */
  seating: AnySeating;

  private drive: Drive = "paused";
  private timer: number | undefined;
  private readonly panel: SetUpPanel;

  constructor(
    readonly definition: AnyGameDefinition,
    given: AnyGame,
    { keptAs, hasSetUp = false, players = [] }: TableOptions = {},
  ) {
    adoptStyles();
    this.element.className = "live-table";
    this.design = definition.table ?? defaultTable;
    this.timeline = new Timeline(given);
    this.seating = Seating.of(given.names, players, definition.bots);
    this.saved = keptAs ? new SavedGame(keptAs, this) : undefined;
    if (this.saved?.found) ({ timeline: this.timeline, seating: this.seating } = this.saved.found);
    this.panel = new SetUpPanel(this, hasSetUp, () => this.render());
    this.source = new ObjectSource(this.timeline.game);
    this.source.onChange(() => {
      this.saved?.keep();
      this.render();
    });
    this.saved?.follow();
    // Other tabs change the list of earlier games too. Subscribing draws the table for the first time.
    computed(() => this.saved?.earlier.entries).subscribe(() => this.render());
  }

  get isAutoplaying(): boolean {
    return this.drive === "autoplay";
  }

  /** Whether a bot is about to move. */
  get isBusy(): boolean {
    return this.timer !== undefined;
  }

  /** Puts a game on the table, and shows it after so many moves. Nobody moves yet. */
  load(game: AnyGame, moveCount = game.moveCount): void {
    const timeline = new Timeline(game);
    timeline.show(moveCount);
    this.byHand(() => this.setOut(timeline, this.seating));
  }

  /** Shows what was on another table, such as a link's: its game, its moment and its seats. */
  show({ timeline, seating }: Omit<TableState, "definition">): void {
    this.source.forgetChanges();
    this.byHand(() => this.setOut(timeline, seating));
  }

  /** Puts a game on the table, and lets its bots play. */
  begin(game: AnyGame, seating: AnySeating): void {
    this.source.forgetChanges();
    this.play(() => this.setOut(new Timeline(game), seating));
  }

  /** The whole game and who plays it, as a record. */
  toRecord(): object {
    return recordOf(this);
  }

  /** The game and the players of a record. A bad one is refused with its cause. */
  read(record: unknown): [AnyGame, AnySeating] {
    const { timeline, seating } = readTable(this.definition, record);
    return [timeline.whole, seating];
  }

  /** Gives the seats to others, in the middle of the game. */
  reseat(seating: AnySeating): void {
    this.seating = seating;
    this.update(this.timeline.isLookingBack ? "paused" : "bots");
  }

  /** Makes a change after which nobody moves until the reader says so, such as looking back. */
  byHand(change: () => void): void {
    change();
    this.update("paused");
  }

  /** Makes a change after which the bots take their turns, such as a move. */
  play(change?: () => void): void {
    change?.();
    this.update("bots");
  }

  /** Lets the seat's bot make the next move. For a person, the strongest bot steps in. */
  stepBot(): void {
    const { game } = this.timeline;
    const bot = this.seating.botOf(game.toMove) ?? this.definition.bots.at(-1);
    if (bot && !game.isOver) game.play(moveOf(bot, game));
  }

  /** Takes back a person's last move and the bots' answers to it, or else just one move. */
  undo(): void {
    if (!this.timeline.undoTurnOf((name) => !this.seating.botOf(name))) this.timeline.undo();
  }

  toggleAutoplay(): void {
    if (!this.isAutoplaying) this.stepBot();
    this.update(this.isAutoplaying ? "paused" : "autoplay");
  }

  private setOut(timeline: Timeline<AnyGame, unknown>, seating: AnySeating): void {
    const { names } = timeline.game;
    const kinds = names.map((name) => seating.kindOf(name));
    this.seating = Seating.of(names, kinds, this.definition.bots);
    this.timeline = timeline;
    this.panel.forgetChoices();
  }

  private update(drive: Drive): void {
    const { game } = this.timeline;
    this.drive = game.isOver ? "paused" : drive;
    window.clearTimeout(this.timer);
    this.timer = this.isBotDue()
      ? window.setTimeout(() => this.tick(), this.design.pace)
      : undefined;
    this.source.changed(game);
  }

  private isBotDue(): boolean {
    const isBotsSeat = this.seating.botOf(this.timeline.game.toMove) !== undefined;
    return this.drive === "autoplay" || (this.drive === "bots" && isBotsSeat);
  }

  private tick(): void {
    // An action in the inspector may have moved on meanwhile.
    if (this.isBotDue()) this.stepBot();
    this.update(this.element.isConnected ? this.drive : "paused");
  }

  private render(): void {
    const parts = [
      wayBackTemplate(this.saved),
      tableTemplate(this),
      this.panel.template(),
      earlierGamesTemplate(this.saved),
    ];
    keepingFocus(this.element, () => render(parts, this.element));
  }
}
