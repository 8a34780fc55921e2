import { listOf } from "../kinds/kind.js";
import { labelOf } from "../label.js";
import { searchesOf } from "../registry.js";
import type { Search } from "../tools.js";
import { stack, table, views, type View } from "../view.js";

/** What an object's searches find for a query. Every word must occur, in any letter case. */
export class Findings {
  constructor(
    readonly subject: unknown,
    readonly query: string,
  ) {}

  private matches({ candidates, textOf = labelOf }: Search): unknown[] {
    const words = this.query.toLowerCase().split(/\s+/);
    return listOf(candidates()).items.filter((candidate) => {
      const text = textOf(candidate).toLowerCase();
      return words.every((word) => text.includes(word));
    });
  }

  toString(): string {
    return `Search for “${this.query}”`;
  }

  [views](): View[] {
    const tableOf = (search: Search): View =>
      table(search.title, () => this.matches(search), { Found: (found) => found });
    return [stack("Found", () => searchesOf(this.subject).map(tableOf))];
  }
}
