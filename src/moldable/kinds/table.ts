import { labelOf } from "../label.js";
import { NATURAL_ORDER } from "../natural-order.js";
import type { Cell, Settings, Step } from "../presenting/presentation.js";
import { isObject } from "../reflect.js";
import { cellOf, itemAt, listOf, pageOf, valueIn, type Kind, type ViewOf } from "./kind.js";

/** Shows rows. A row's key is its index before sorting and filtering; a cell adds its column. */
export const tableKind: Kind<"table"> = {
  present(view, { part, settings, stepTo }) {
    const table = new Table(view);
    const order = table.arrange(settings);
    const { paging, indexes } = pageOf(order?.length ?? table.length, settings);
    const rows = indexes.map((position) => {
      const index = order?.[position] ?? position;
      const key = table.keyOf(index);
      const cells = table.columns.map((column) =>
        table.cell(index, column, stepTo(key, column), settings.whole),
      );
      return { cells, opens: stepTo(key) };
    });
    const { columns, cut } = table;
    return { kind: "table", columns, rows, part, paging: { ...paging, cut } };
  },

  childAt(view, [row, column]) {
    const table = new Table(view);
    const index = table.indexOf(row);
    const item = itemAt(table.items, String(index));
    if (!item || column === undefined) return item && (view.linkOf?.(item.value) ?? item);
    if (!table.columns.includes(column)) return undefined;
    return { value: valueIn(table.value(index, column)) };
  },
};

/** A table view with its rows fetched. Cells are worked out only when they are needed. */
class Table {
  readonly columns: readonly string[];
  readonly items: readonly unknown[];
  readonly cut: boolean;

  constructor(private readonly view: ViewOf<"table">) {
    this.columns = Object.keys(view.columns);
    ({ items: this.items, cut: this.cut } = listOf(view.rows()));
  }

  get length(): number {
    return this.items.length;
  }

  keyOf(index: number): string {
    return this.view.linkOf?.(this.items[index]).key ?? String(index);
  }

  indexOf(key: string | undefined): number {
    return this.view.linkOf ? this.items.findIndex((_, i) => this.keyOf(i) === key) : Number(key);
  }

  value(index: number, column: string): unknown {
    return this.view.columns[column]?.(this.items[index] as never, index);
  }

  /** A cell that fails shows its error and leaves the rest of the table alone. */
  cell(index: number, column: string, step?: Step, whole?: boolean): Cell {
    try {
      const value = this.value(index, column);
      return cellOf(value, isObject(valueIn(value)) ? step : undefined, whole);
    } catch (error) {
      return { text: labelOf(error), type: "error" };
    }
  }

  /** The indexes of the rows to show, or `undefined` for all of them as they come. */
  arrange({ filter, sort }: Settings): number[] | undefined {
    if (!filter && !sort) return undefined;
    const all = Array.from(this.items, (_, index) => index);
    const kept = filter ? all.filter((index) => this.mentions(index, filter)) : all;
    if (!sort) return kept;
    return kept
      .map((index) => ({ index, cell: this.cell(index, sort.column) }))
      .sort((a, b) => compare(a.cell, b.cell) * (sort.descending ? -1 : 1))
      .map(({ index }) => index);
  }

  private mentions(index: number, query: string): boolean {
    const texts = this.columns.map((column) => this.cell(index, column, undefined, true).text);
    return texts.join("\t").toLowerCase().includes(query.toLowerCase());
  }
}

function compare(a: Cell, b: Cell): number {
  if (a.type === "number" && b.type === "number") {
    // A bigint and a number are compared exactly only as they are.
    const [x = 0, y = 0] = [a, b].map(({ text }) =>
      text.endsWith("n") ? BigInt(text.slice(0, -1)) : Number(text),
    );
    return x < y ? -1 : x > y ? 1 : 0;
  }
  return NATURAL_ORDER.compare(a.text, b.text);
}
