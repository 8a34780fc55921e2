import type { Drawing } from "../drawing.js";
import { clip, labelOf } from "../label.js";
import { Literal } from "../literal.js";
import type { Cell, Content, Paging, Settings, Step } from "../presenting/presentation.js";
import { attempt, isObject, peek } from "../reflect.js";
import type { View } from "../view.js";

/** The views of one kind. */
export type ViewOf<Name extends View["kind"]> = Extract<View, { kind: Name }>;

/** A value that was found. The box tells a found `undefined` from nothing found. */
export type Found = { readonly value: unknown } | undefined;

/** What a kind of view needs to know about where it is shown. */
export interface Place {
  /** The name under which the view's settings are kept. */
  readonly part: string;
  readonly settings: Settings;
  /** The step that opens the child with these keys. */
  stepTo(...keys: string[]): Step;
}

/** How one kind of view is worked out, and how a click in it is traced back to an object. */
export interface Kind<Name extends View["kind"]> {
  present(view: ViewOf<Name>, place: Place): Content;
  childAt?(view: ViewOf<Name>, keys: readonly string[]): Found;
}

const PAGE_SIZE = 50;
const LONGEST_CELL = 400;

/** An endless generator must not hang the inspector. */
export const MAX_ITEMS = 100_000;

/** Nor must an endless tree. */
export const MAX_DEPTH = 1000;

/** Marks a value that a cell shows in a special way. */
const SPECIAL_CELL = Symbol.for("boardglass.dress");

interface SpecialCell {
  readonly value: unknown;
  readonly drawing?: Drawing;
  readonly href?: string;
}

/** A small drawing that stands for a value in a table or among fields. */
export function icon(drawing: Drawing, value: unknown): unknown {
  return { [SPECIAL_CELL]: { value, drawing } };
}

/** A link to a web page, for a table or among fields. */
export function link(text: string, href: string): unknown {
  return { [SPECIAL_CELL]: { value: text, href } };
}

function specialCellIn(value: unknown): SpecialCell | undefined {
  return attempt(() => peek(value, SPECIAL_CELL) as SpecialCell | undefined, undefined);
}

/** The value that a cell stands for. */
export function valueIn(cell: unknown): unknown {
  return (specialCellIn(cell) ?? { value: cell }).value;
}

/** A value as a view shows it: text without quotes, and nothing for `undefined`. */
export function cellOf(value: unknown, opens?: Step, whole = false): Cell {
  const special = specialCellIn(value);
  if (special) {
    const { drawing, href } = special;
    const cell = cellOf(special.value, href ? undefined : opens);
    return { ...cell, href, drawing: drawing && withoutObjects(drawing) };
  }
  if (value === undefined) return { text: "", type: "other" };
  if (typeof value !== "string") return { text: labelOf(value), type: typeOf(value), opens };
  return { text: whole ? value : clip(value, LONGEST_CELL), type: "text", opens };
}

/** The broad type of a value, which decides how its cell looks. */
export function typeOf(value: unknown): Cell["type"] {
  if (attempt(() => value instanceof Literal, false)) return typeOf((value as Literal).value);
  if (isObject(value)) return "object";
  if (typeof value === "number" || typeof value === "bigint") return "number";
  return typeof value === "string" ? "text" : "other";
}

function withoutObjects(drawing: Drawing): Drawing {
  return JSON.parse(JSON.stringify(drawing, (key, part) => (key === "opens" ? undefined : part)));
}

/** Some items by index. An array is not copied, so a million cost no more than ten. */
export function listOf<Item>(items: Iterable<Item>): { items: readonly Item[]; cut: boolean } {
  if (Array.isArray(items)) return { items, cut: false };
  const list: Item[] = [];
  for (const item of items) {
    if (list.length === MAX_ITEMS) return { items: list, cut: true };
    list.push(item);
  }
  return { items: list, cut: false };
}

/** The page that the settings ask for, or the nearest that exists, with its items' indexes. */
export function pageOf(total: number, settings: Settings): { paging: Paging; indexes: number[] } {
  const pageSize = settings.whole ? Math.max(total, 1) : (settings.rows ?? PAGE_SIZE);
  const paging = pagingOf(total, settings, pageSize);
  const first = paging.page * paging.pageSize;
  const length = Math.min(paging.pageSize, total - first);
  return { paging, indexes: Array.from({ length }, (_, offset) => first + offset) };
}

/** The page that the settings ask for, or the nearest that exists. */
export function pagingOf(total: number, settings: Settings, pageSize: number): Paging {
  const lastPage = Math.max(0, Math.ceil(total / pageSize) - 1);
  return { page: Math.max(0, Math.min(settings.page ?? 0, lastPage)), pageSize, total };
}

/** The item at an index that came as a key. */
export function itemAt(items: readonly unknown[], key: string | undefined): Found {
  const index = Number(key);
  return Number.isInteger(index) && index >= 0 && index < items.length
    ? { value: items[index] }
    : undefined;
}
