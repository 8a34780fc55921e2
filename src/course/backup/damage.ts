// What in a backup would not open. Restoring it would put it in the place of work that does.
import { openRecord } from "../../games/catalogue.js";
import { readTable } from "../../games/play/table-state.js";
import { parseJson } from "../../input/json.js";
import type { Stored } from "./backup.js";

/** A backup without its damaged parts, and each of those by its name and with its cause. */
export function withoutDamage(backup: Stored): { sound: Stored; damaged: string[] } {
  const damaged: string[] = [];
  const passes = (name: string, check: () => unknown): boolean => {
    try {
      check();
      return true;
    } catch (error) {
      damaged.push(`${name} (${(error as Error).message})`);
      return false;
    }
  };
  const sound: Record<string, string> = {};
  for (const [key, text] of Object.entries(backup)) {
    const [, isList, table] = /^boardglass:(set-aside:)?game:(.+):v1$/.exec(key) ?? [];
    const name = table && !isList ? `the game of the table “${table}”` : key;
    const check = (): unknown => (table && !isList ? replay(parseJson(text)) : parseJson(text));
    // What was already damaged when it was backed up is kept for mending.
    if (!key.endsWith(":damaged") && !passes(name, check)) continue;
    const entries: unknown = isList && JSON.parse(text);
    const isSound = (entry: { label?: string; work?: unknown } | null): boolean =>
      passes(`the earlier game “${entry?.label}” of the table “${table}”`, () =>
        replay(entry?.work),
      );
    sound[key] = Array.isArray(entries) ? JSON.stringify(entries.filter(isSound)) : text;
  }
  return { sound, damaged };
}

function replay(record: unknown): void {
  readTable(openRecord(record).definition, record);
}
