import * as v from "valibot";
import { InputError } from "../../input/input-error.js";
import { conform, wholeNumber } from "../../input/schema.js";
import type { OpenPane } from "../../inspector/ui/column.js";
import { ObjectSource } from "../../moldable/object-source.js";
import type { Pane, Path } from "../../moldable/presenting/presentation.js";
import { attempt } from "../../moldable/reflect.js";
import type { AnyGameDefinition } from "../definition.js";
import { Timeline } from "../timeline.js";
import { lineOf, readTable, recordOf, type TableState } from "./table-state.js";

const LINKED_TABLE = v.object(
  {
    record: v.unknown(),
    /** The moment on show, if it is not the last. */
    move: v.optional(wholeNumber(0, 1_000_000)),
    /** The record of that moment, if something was done there, such as a roll. */
    shown: v.optional(v.unknown()),
    preview: v.optional(v.unknown()),
    /** For each pane whose object has gone since: the game in which it was last to be found. */
    formerly: v.optional(
      v.array(v.object({ pane: wholeNumber(0, 1000), record: v.unknown() })),
      [],
    ),
  },
  "holds no game",
);

type Formerly = v.InferOutput<typeof LINKED_TABLE>["formerly"];

/** Turns a table and the panes beside it into the plain data of a link, and back. */
export class TableLink {
  /** By path: the record of the last game in which an open pane found its object. */
  private lastFound = new Map<string, unknown>();

  /** The pane that an action on the game has opened, and the game as it then stood. */
  private lastAction: { readonly pane: string; readonly game: string } | undefined;

  /** `source` serves the panes beside the table. */
  constructor(private readonly source: ObjectSource) {}

  /** The data, and whether that brings back all panes but those that wait for a click. */
  capture(table: TableState, panes: readonly OpenPane[]): { data: object; isComplete: boolean } {
    const { definition, timeline } = table;
    const { game, whole, isLookingBack } = timeline;
    const shown = definition.toRecord(game);
    const isAltered =
      isLookingBack && JSON.stringify(shown) !== lineOf(definition, whole, game.moveCount);
    const formerly = this.noteFound(panes, shown);
    const isComplete = formerly.length === 0 || looksAlike(definition, shown, formerly, panes);
    const data = {
      record: recordOf(table),
      move: isLookingBack ? game.moveCount : undefined,
      shown: isAltered ? shown : undefined,
      preview: definition.table?.preview?.capture(game),
      formerly: isComplete && formerly.length > 0 ? formerly : undefined,
    };
    return { data, isComplete };
  }

  /** Whether the game has moved on since an action opened the second pane, and would now give another. */
  hasStaleAction({ definition, timeline }: TableState, [, opened]: readonly OpenPane[]): boolean {
    const [step] = opened?.path ?? [];
    const isAction = step && "ask" in step && step.ask === "action";
    if (!isAction || opened?.pane.content.kind === "unasked") {
      this.lastAction = undefined;
      return false;
    }
    const pane = `${step.text} ${opened?.pane.label}`;
    const game = JSON.stringify(definition.toRecord(timeline.game));
    if (this.lastAction?.pane !== pane) this.lastAction = { pane, game };
    return this.lastAction.game !== game;
  }

  /** The table in a link's data. Wrong data is refused with its cause. */
  read(definition: AnyGameDefinition, data: unknown): TableState {
    const { record, move, shown, preview } = conform(LINKED_TABLE, data);
    const table = readTable(definition, record);
    const { whole } = table.timeline;
    const timeline = new Timeline(whole, shown ? definition.fromRecord(shown) : whole);
    if (!shown) timeline.show(move ?? whole.moveCount);
    else if (!timeline.isLookingBack) throw new InputError("it shows a move that its game lacks");
    if (preview) definition.table?.preview?.restore(timeline.game, preview);
    return { ...table, timeline };
  }

  /** Lets the source know the objects that had gone from the link's game, but not from its panes. */
  recall(definition: AnyGameDefinition, data: unknown, paths: readonly Path[]): void {
    const { formerly } = conform(LINKED_TABLE, data);
    recall(this.source, definition, formerly, paths);
    for (const { pane, record } of formerly)
      this.lastFound.set(JSON.stringify(paths[pane]), record);
  }

  private noteFound(panes: readonly OpenPane[], shown: object): Formerly {
    const found = panes.map(({ path, pane }) => {
      const key = JSON.stringify(path);
      return [key, pane.gone ? this.lastFound.get(key) : shown] as const;
    });
    this.lastFound = new Map(found);
    return found.flatMap(([, record], pane) => (panes[pane]?.pane.gone ? { pane, record } : []));
  }
}

function recall(
  source: ObjectSource,
  definition: AnyGameDefinition,
  formerly: Formerly,
  paths: readonly Path[],
): void {
  for (const { pane, record } of formerly) {
    const path = paths[pane] ?? [];
    const { found } = new ObjectSource(definition.fromRecord(record)).resolve(path);
    if (found) source.remember(path, found);
  }
}

/** An object that has gone may have changed since, and a link must not show it as it once was. */
function looksAlike(
  definition: AnyGameDefinition,
  shown: object,
  formerly: Formerly,
  panes: readonly OpenPane[],
): boolean {
  const looksOf = ({ label, content }: Pane): string =>
    JSON.stringify([label, content], (key, value) => (key === "changed" ? undefined : value));
  return attempt(() => {
    const receiver = new ObjectSource(definition.fromRecord(shown));
    const paths = panes.map(({ path }) => path);
    recall(receiver, definition, formerly, paths);
    return panes
      .slice(formerly[0]?.pane)
      .filter(({ path }) => !path.some((step) => "ask" in step))
      .every(
        ({ path, settings, pane }) =>
          looksOf(receiver.presentNow({ path, settings, view: pane.view })) === looksOf(pane),
      );
  }, false);
}
